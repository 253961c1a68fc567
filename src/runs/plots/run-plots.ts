import type { Layered } from "../../output/plot-frame.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { accuracyPlot } from "./accuracy.ts";
import { contendersPlot } from "./contenders.ts";
import { convergencePlot } from "./convergence.ts";
import { dealerEndsPlot } from "./dealer-ends.ts";
import { endingsPlot } from "./endings.ts";
import { heatmap } from "./heatmap.ts";
import { hasLosses, lossesPlot } from "./losses.ts";
import { crossSection } from "./profiles.ts";
import type { Scene } from "./scene.ts";
import { seatsPlot } from "./seats.ts";
import { hasWorstCases, worstCasePlot } from "./worst-case.ts";

/** One of the plots that a run may have. */
interface RunPlot {
  /** The plot's width in the files and on paper, and in the page until the script has measured the screen. */
  readonly width: number;
  /** Whether it shows the cell in focus, and so is drawn again when another is chosen. */
  readonly follows: boolean;
  appliesTo(analysis: Analysis): boolean;
  /** Gives `null` if there is nothing to show for this cell. */
  spec(scene: Scene): Layered | null;
}

/** Every plot, by its name under `charts/`. */
export const RUN_PLOTS = {
  heatmap: { width: 720, follows: false, appliesTo: ({ cells }) => cells.length > 1, spec: heatmap },
  "worst-case": { width: 720, follows: false, appliesTo: hasWorstCases, spec: worstCasePlot },
  losses: {
    width: 720,
    follows: true,
    appliesTo: hasLosses,
    spec: lossesPlot,
  },
  endings: { width: 570, follows: true, appliesTo: () => true, spec: endingsPlot },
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
  contenders: { width: 570, follows: true, appliesTo: ({ players }) => players.length > 1, spec: contendersPlot },
  convergence: { width: 720, follows: true, appliesTo: ({ paired }) => paired, spec: convergencePlot },
  accuracy: { width: 720, follows: false, appliesTo: ({ check }) => check !== null, spec: accuracyPlot },
  seats: { width: 720, follows: true, appliesTo: ({ seats }) => seats > 1, spec: seatsPlot },
  dealer: {
    width: 720,
    follows: true,
    appliesTo: ({ rounds, dealerEnds }) => rounds === 0 && dealerEnds.some((ends) => ends.length > 0),
    spec: dealerEndsPlot,
  },
} satisfies Record<string, RunPlot>;

/** The name of a plot. */
export type PlotName = keyof typeof RUN_PLOTS;

/** Lists the plots that a run has: none while nothing is known. */
export function applicablePlots(analysis: Analysis): PlotName[] {
  if (analysis.playerReplies.length === 0) return [];
  return (Object.keys(RUN_PLOTS) as PlotName[]).filter((name) => RUN_PLOTS[name].appliesTo(analysis));
}
