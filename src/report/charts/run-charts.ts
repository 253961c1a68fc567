import type { Analysis } from "../../analysis/analysis.ts";
import { accuracyChart } from "./accuracy.ts";
import { contendersChart } from "./contenders.ts";
import { dealerEndsChart } from "./dealer-ends.ts";
import type { Layered, Scene } from "./frame.ts";
import { heatmap } from "./heatmap.ts";
import { crossSection, seatsChart } from "./profiles.ts";

/** One of the charts that a run may have. */
interface RunChart {
  /** Its width in the files, and in the page until the script has measured the screen. */
  readonly width: number;
  /** Whether it shows the cell in focus, and so is drawn again when another is chosen. */
  readonly follows: boolean;
  appliesTo(analysis: Analysis): boolean;
  /** Gives `null` if there is nothing to show for this cell. */
  spec(scene: Scene): Layered | null;
}

/** Every chart, by its name under `charts/`. */
export const RUN_CHARTS = {
  heatmap: { width: 720, follows: false, appliesTo: () => true, spec: heatmap },
  column: {
    width: 420,
    follows: true,
    appliesTo: ({ players }) => players.length > 1,
    spec: (scene) => crossSection(scene, "player"),
  },
  row: {
    width: 420,
    follows: true,
    appliesTo: ({ dealers }) => dealers.length > 1,
    spec: (scene) => crossSection(scene, "dealer"),
  },
  contenders: { width: 570, follows: true, appliesTo: ({ players }) => players.length > 1, spec: contendersChart },
  accuracy: { width: 720, follows: false, appliesTo: ({ check }) => check !== null, spec: accuracyChart },
  seats: { width: 720, follows: true, appliesTo: ({ seats }) => seats > 1, spec: seatsChart },
  dealer: {
    width: 720,
    follows: true,
    appliesTo: ({ rounds, dealerEnds }) => rounds === 0 && dealerEnds.some((ends) => ends.length > 0),
    spec: dealerEndsChart,
  },
} satisfies Record<string, RunChart>;

/** The name of a chart. */
export type ChartName = keyof typeof RUN_CHARTS;

/**
 * @param analysis What a run shows.
 * @returns The charts that it has: none while nothing is known.
 */
export function chartsOf(analysis: Analysis): ChartName[] {
  if (analysis.playerReplies.length === 0) return [];
  return (Object.keys(RUN_CHARTS) as ChartName[]).filter((name) => RUN_CHARTS[name].appliesTo(analysis));
}
