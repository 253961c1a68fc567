// A tap may change what lies under the finger, so the second half of a double tap would press something that the reader has
// not seen. The whole page ignores it. Only a key with `data-repeats`, or inside an element with it, can be tapped twice.

/** The longest pause between the halves of a double tap, in milliseconds. */
export const DOUBLE_TAP = 400;

/** How far apart the halves can land, in pixels. */
const REACH = 40;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  readonly control: Element | undefined;
}

function controlAt(x: number, y: number): Element | undefined {
  const element = document.elementFromPoint(x, y) ?? undefined;
  return element?.closest("button, a, label, summary") ?? element;
}

const toTap = ({ clientX: x, clientY: y, timeStamp }: PointerEvent): Tap => ({
  x,
  y,
  time: timeStamp,
  control: controlAt(x, y),
});

function isDoubleTap(first: Tap, second: Tap): boolean {
  if (second.time - first.time > DOUBLE_TAP || Math.hypot(second.x - first.x, second.y - first.y) > REACH) return false;
  if (second.control === first.control) return !second.control?.closest("[data-repeats]");
  // If the first control is still there, the reader has moved on to its neighbour.
  return controlAt(first.x, first.y) !== first.control;
}

export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  let isIgnored = false;
  // A label passes its click on to its input, so it is the touches that are counted.
  addEventListener("pointerdown", (event) => {
    isIgnored = last !== undefined && isDoubleTap(last, toTap(event));
  });
  addEventListener("pointerup", (event) => {
    // A third tap is compared with the one that took effect.
    last = last && isIgnored ? { ...last, time: event.timeStamp } : toTap(event);
  });
  const ignore = (event: MouseEvent): void => {
    // A click with no count comes from the keyboard or a screen reader.
    if (!isIgnored || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
}
