import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../../output/html.ts";
import type { Analysis } from "../../../runs/analysis/analysis.ts";
import { dataTables } from "../../../runs/page/data-tables.ts";
import { addressLabels, Explorer, findCell } from "../../../runs/page/explorer.ts";
import { plotSections } from "../../../runs/page/plot-sections.ts";
import { verdictCell } from "../../../runs/text/verdict.ts";
import { change, isCellLinked, state } from "../state.ts";

/** Shows the report's plots and tables, and updates their figures in place. Other rules or plots need another `key`. */
export function Plots({ analysis, isInterim }: { analysis: Analysis; isInterim: boolean }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const explorer = useRef<Explorer | null>(null);
  const cell = findCell(analysis, state.value) ?? verdictCell(analysis);

  useLayoutEffect(() => {
    if (!root.current) return;
    root.current.innerHTML = html`${plotSections(analysis, cell)}
<section class="files"><h2>The data</h2>${dataTables(analysis, cell)}</section>`.text;
    explorer.current = new Explorer(root.current, { analysis, cell }, (picked) =>
      change(addressLabels(analysis, picked)),
    );
    return () => explorer.current?.close();
  }, []);
  useLayoutEffect(() => explorer.current?.show({ analysis, cell }, isInterim), [analysis, cell, isInterim]);
  useLayoutEffect(() => {
    if (isCellLinked.value) void explorer.current?.reveal();
    isCellLinked.value = false;
  }, [isCellLinked.value]);
  return <div id="plots" ref={root} />;
}
