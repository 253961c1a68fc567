import { expect, test } from "vitest";
import { studentT } from "../../src/support/interval.ts";

// One and two degrees of freedom have closed forms. The rest are the three decimals of any printed table.
test.each([
  [0.05, 1, Math.tan(0.475 * Math.PI), 9],
  [1e-5, 2, (1 - 1e-5) * Math.sqrt(2 / (1 - (1 - 1e-5) ** 2)), 5],
  [0.05, 7, 2.365, 3],
  [0.05, 10, 2.228, 3],
  [0.05, 30, 2.042, 3],
  [0.01, 15, 2.947, 3],
  [0.002, 20, 3.552, 3],
])("a risk of %d with %d degrees of freedom", (risk, freedom, reach, decimals) => {
  expect(studentT(risk, freedom)).toBeCloseTo(reach, decimals);
});
