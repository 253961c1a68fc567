import { type DrawnPlot, type PlotFormat, specText } from "../downloads.ts";

/** A PNG has this many pixels for each of the plot's, so that it stays sharp on a slide. */
const PNG_SCALE = 3;

/** Hands the reader a file, as a link with `download` does. */
export function save(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(
    typeof content === "string" ? new Blob([content], { type: "application/octet-stream" }) : content,
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function renderPng(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/**
 * Makes the buttons of `plotLinks` under an element work.
 * @param plotNamed Gives a plot as it is to be saved now, if there is one.
 */
export function savePlotsIn(
  root: HTMLElement,
  plotNamed: (name: string) => Promise<DrawnPlot | undefined> | DrawnPlot | undefined,
): void {
  for (const button of root.querySelectorAll<HTMLButtonElement>("button[data-plot]")) {
    button.addEventListener("click", async () => {
      const plot = await plotNamed(button.dataset.plot ?? "");
      if (!plot) return;
      const format = button.value as PlotFormat;
      const content = { png: () => renderPng(plot.svg), svg: () => plot.svg, "vl.json": () => specText(plot.spec) }[
        format
      ];
      save(`${plot.name}.${format}`, await content());
    });
  }
}
