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

export async function renderPng(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
