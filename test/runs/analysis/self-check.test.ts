import { expect, test } from "vitest";
import { selfCheck } from "../../../src/runs/analysis/self-check.ts";

const fair = (wins) => ({ wins, games: 1e12, exact: 0.5 });

test("a long run's deviation is its z score", () => {
  expect(selfCheck([fair(5e11 + 1e6), fair(5e11 - 1.5e6), fair(5e11)])).toMatchObject({
    deviations: [expect.closeTo(2, 3), expect.closeTo(-3, 3), 0],
    largest: expect.closeTo(3, 3),
  });
});

test("4.5 standard errors fail one cell and pass among 324", () => {
  const stray = fair(5e11 + 2.25e6);
  expect(selfCheck([stray]).passed).toBe(false);
  expect(selfCheck([stray, ...Array(323).fill(fair(5e11))]).passed).toBe(true);
});

test.each([0.001, 0.02, 0.189, 0.43, 0.99])("100 faultless games at odds of %d seldom raise an alarm", (exact) => {
  let [chance, alarms] = [(1 - exact) ** 100, 0];
  for (let wins = 0; wins <= 100; wins++) {
    if (!selfCheck([{ wins, games: 100, exact }]).passed) alarms += chance;
    chance *= ((100 - wins) / (wins + 1)) * (exact / (1 - exact));
  }
  expect(alarms).toBeGreaterThan(0);
  expect(alarms).toBeLessThan(2e-4);
});
