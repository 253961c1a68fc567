import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { renderCommand } from "../../src/output/html.ts";
import { APP, scratch, testWithSh } from "../helpers/cli.ts";
import { sized } from "../helpers/machine.ts";

/** A project that has the package's command where npm puts it. */
function installed() {
  const project = scratch();
  fs.writeFileSync(path.join(project, "package.json"), "{}");
  fs.mkdirSync(path.join(project, "node_modules", ".bin"), { recursive: true });
  fs.symlinkSync(APP, path.join(project, "node_modules", ".bin", "tjugoett"));
  return project;
}

const IN_CHECKOUT = ["in a checkout", () => "reports/example"];
const INSTALLED = ["where the package is installed", installed];

testWithSh.each(sized([INSTALLED], [INSTALLED, IN_CHECKOUT]))("a page's command works %s", (_, folder) => {
  const line = renderCommand("play", ["--seed", "7", "--json"]).text.replace(/<[^>]*>/g, "");
  const env = { ...process.env, npm_config_ignore_scripts: "true" };
  expect(JSON.parse(execSync(line, { cwd: folder(), env, encoding: "utf8" })).seed).toBe(7);
});
