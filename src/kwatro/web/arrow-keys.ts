/**
 * Makes a grid of buttons one stop for the Tab key, with the arrow keys, Home and End moving inside it.
 * @param grid An element laid out as a CSS grid, with any number of columns.
 * @param buttons Its children.
 */
export function moveByArrowKeys(grid: HTMLElement, buttons: readonly HTMLButtonElement[]): void {
  const stopAt = (stop: EventTarget | null | undefined): void => {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  };
  stopAt(buttons[0]);
  for (const [here, button] of buttons.entries()) {
    button.addEventListener("focus", () => stopAt(button));
    button.addEventListener("keydown", (event) => {
      const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
      const there = {
        ArrowLeft: here - 1,
        ArrowRight: here + 1,
        ArrowUp: here - columns,
        ArrowDown: here + columns,
        Home: 0,
        End: buttons.length - 1,
      }[event.key];
      if (there === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons[there]?.focus();
    });
  }
}
