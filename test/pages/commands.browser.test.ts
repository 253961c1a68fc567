// A page's commands are typed into a shell as the page shows them, in each of the places that it names.

import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { sweep } from "../../src/index.ts";
import { openPage } from "../helpers/browser.ts";
import { APP, readCsv, scratch, testWithSh, tjugoett } from "../helpers/cli.ts";
import { consumer } from "../helpers/consumer.ts";
import { folderWith } from "../helpers/folders.ts";
import { chartText } from "../helpers/runs.ts";

function project() {
  const folder = folderWith({ "package.json": "{}" }, consumer());
  fs.mkdirSync(path.join(folder, "node_modules/.bin"));
  fs.symlinkSync(APP, path.join(folder, "node_modules/.bin/tjugoett"));
  return folder;
}

testWithSh.each([
  ["a checkout", () => process.cwd()],
  ["a project that has the package", project],
])("a stopped run's commands work from %s", async (_, place) => {
  const out = path.join(scratch(), "Åsa's run");
  const dealer = path.join(folderWith({ "house.csv": chartText(17, 18) }), "house.csv");
  await sweep({ player: 15, dealer, games: 1000, seed: 1, out, signal: AbortSignal.abort() });
  fs.rmSync(dealer);
  const cwd = place();
  const env = { npm_config_cache: scratch(), npm_config_offline: "true" };
  async function type(command, more = "") {
    const page = await openPage(path.join(out, "report.html"));
    const lines = await page.locator("code").allTextContents();
    const shown = lines.find((text) => text.includes(`tjugoett ${command}`));
    // A page with no games has no script to fill its folder in, and tells the reader to.
    const line = (await page.innerText("main")).includes("DIR stands for") ? shown.replace("DIR", `"${out}"`) : shown;
    const ended = await tjugoett([line + more], { command: ["sh", "-c"], cwd, env });
    expect(ended.code, ended.stderr).toBe(0);
    return ended.stdout;
  }
  expect(await type("resume")).toContain("1,000 games");
  expect(await type("advise")).toContain("house");
  const again = scratch();
  await type("sweep", ` --out '${again}'`);
  expect(readCsv(again, "sweep.csv")).toEqual(readCsv(out, "sweep.csv"));
});
