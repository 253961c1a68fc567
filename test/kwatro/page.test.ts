import { compile } from "vega-lite";
import { expect, test, vi } from "vitest";
import { specs } from "./sample-page.ts";

test.each(Object.keys(specs))("the chart of %s compiles without a warning", (name) => {
  const warn = vi.fn();
  compile(specs[name], { logger: { level: () => 2, warn, error: warn, info: vi.fn(), debug: vi.fn() } });
  expect(warn).not.toHaveBeenCalled();
});
