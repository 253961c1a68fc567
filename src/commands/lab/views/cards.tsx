// The cards that the strategy view opens over itself. While one is open, it is all that is printed.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Markup } from "../../../output/html.ts";
import type { ChartValue } from "../../../strategy/chart.ts";
import { useAnswer } from "../ask.ts";
import type { Problem } from "../problem.ts";
import { state } from "../state.ts";
import { Part, Refusal, Working } from "./parts.tsx";

interface CardProps {
  readonly name: string;
  /** The card's markup, once it is worked out. */
  readonly card: string | undefined;
  readonly problem: Problem | undefined;
  readonly children?: ComponentChildren;
  onClose(): void;
}

function CardDialog({ name, card, problem, children, onClose }: CardProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={name} onClose={onClose}>
      <div class="row">
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
        <button type="button" disabled={!card} onClick={() => print()}>
          Print
        </button>
        {children}
      </div>
      {card && <Part content={new Markup(card)} />}
      <Refusal problem={problem} />
      {!card && !problem && <Working>Working it out. Some rules take a while…</Working>}
    </dialog>
  );
}

export function PocketCard({ onClose }: { onClose(): void }): JSX.Element {
  const { rules, against, chart } = state.value;
  const { value, problem } = useAnswer("pocketCard", [rules, against, chart]);
  return <CardDialog name="Pocket card" card={value} problem={problem} onClose={onClose} />;
}

export function EquilibriumCard({ onClose, onUse }: { onClose(): void; onUse(chart: ChartValue): void }): JSX.Element {
  const { value, problem } = useAnswer("equilibriumCharts", [state.value.rules]);
  const use = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    if (value) onUse(value.chart);
    currentTarget.closest("dialog")?.close();
  };
  return (
    <CardDialog name="Both sides' equilibrium charts" card={value?.card} problem={problem} onClose={onClose}>
      <button type="button" class="primary" disabled={!value} onClick={use}>
        Make it mine
      </button>
    </CardDialog>
  );
}
