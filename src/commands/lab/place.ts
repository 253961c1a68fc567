// After a reload the browser scrolls back at once, while the page is still too short: its answers and plots come later.

import * as z from "zod/mini";
import { isRevisit, state } from "./state.ts";
import { tabSignal } from "./storage/web-storage.ts";

/** After any of these, where to scroll is up to the reader. */
const READER_ACTS = ["pointerdown", "keydown", "wheel", "hashchange"];

/** Notes the reader's place when the page is left, and on a return holds that place while the page grows. */
export function keepPlace(): void {
  const place = tabSignal("place", z.object({ view: z.string(), top: z.number() }), { view: "", top: 0 });
  addEventListener("pagehide", () => {
    place.value = { view: state.value.view, top: scrollY };
  });
  const { view, top } = place.value;
  if (!isRevisit || view !== state.value.view) return;
  const growth = new ResizeObserver(() => scrollTo(0, top));
  growth.observe(document.body);
  for (const type of READER_ACTS) addEventListener(type, () => growth.disconnect(), { once: true });
}
