import fs from "node:fs";
import path from "node:path";
import { build } from "rolldown";
import { describe, expect, test } from "vitest";
import { advise, evening, play, solve, sweep } from "../src/index.ts";
import { openPage } from "./helpers/browser.ts";
import { consumer } from "./helpers/consumer.ts";

describe("tjugoett/browser", () => {
  test("bundles with no configuration, and gives Node's results", async () => {
    const cwd = consumer();
    fs.writeFileSync(path.join(cwd, "main.js"), 'import * as all from "tjugoett/browser"; window.tjugoett = all;');
    const onLog = (_, log) => expect.fail(log.message);
    await build({ cwd, input: "main.js", platform: "browser", onLog, output: { file: "out.js", format: "iife" } });
    fs.writeFileSync(path.join(cwd, "page.html"), '<meta charset="utf-8">');
    const page = await openPage(path.join(cwd, "page.html"));
    await page.addScriptTag({ path: path.join(cwd, "out.js") });
    for (const [name, options] of [
      ["sweep", { player: "14-16", dealer: [16, "chase"], games: "600k", seed: 7 }],
      ["sweep", { player: 15, dealer: 17, seats: 20, games: 5000, seed: 8 }],
      ["solve", { player: 15, rules: { decks: 2 } }],
      ["advise", { hand: ["A", "2"] }],
      ["evening", { evenings: 3000, stakes: "1-5", pays: "natural=1.5", seed: 4 }],
      ["play", { seed: 3, games: 4 }],
    ]) {
      const expected = { ...(await { advise, evening, play, solve, sweep }[name](options)), folder: undefined };
      const inPage = await page.evaluate(([call, given]) => window.tjugoett[call](given), [name, options]);
      expect(inPage).toEqual(expected);
    }
    await expect(page.evaluate(() => window.tjugoett.solve({ rules: "a.json" }))).rejects.toThrow(/no files here/);
  });
});
