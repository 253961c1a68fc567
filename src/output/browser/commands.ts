import { shellLine, withFolder } from "../../support/shell.ts";

/** Puts the page's own folder in its commands, if it was opened from the disk. */
export function fillInFolder(): void {
  if (location.protocol !== "file:") return;
  // On Windows the path starts with a drive, or with a server.
  const path = decodeURIComponent(location.pathname).replace(/^\/(?=[a-z]:)|\/[^/]*$/gi, "");
  const folder = location.host ? `//${location.host}${path}` : path;
  for (const word of document.querySelectorAll<HTMLElement>("[data-word]")) {
    word.textContent = shellLine([withFolder(word.dataset.word ?? "", folder)]);
  }
  for (const explanation of document.querySelectorAll(".this-folder")) explanation.remove();
}
