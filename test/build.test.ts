// The build script in a checkout that has no compilers, as after `npm install --omit=dev`.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratch, tjugoett } from "./helpers/cli.ts";

const SOURCES = ["package.json", "package-lock.json", "tsconfig.json", "app.ts", "scripts", "src", "workers"];

function checkout(...more) {
  const cwd = scratch();
  for (const name of [...SOURCES, ...more]) fs.cpSync(name, path.join(cwd, name), { recursive: true });
  return cwd;
}

function build(cwd, version = process.versions.node) {
  const asVersion = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  return tjugoett([], { cwd, command: [process.execPath, "--import", asVersion, "scripts/build.js"] });
}

test("a current dist/ needs no compilers, and a stale one is kept while the remedy is named", async () => {
  const cwd = checkout("dist");
  expect(await build(cwd)).toMatchObject({ code: 0, stderr: "" });
  fs.appendFileSync(path.join(cwd, "app.ts"), "\n");
  expect(await build(cwd)).toMatchObject({ code: 1, stderr: expect.stringContaining("npm install --include=dev") });
  expect(fs.existsSync(path.join(cwd, "dist/app.js"))).toBe(true);
});

test("dist/ is stale after an update of the packages, and two assets may not share a name", async () => {
  const cwd = checkout("dist");
  fs.appendFileSync(path.join(cwd, "package-lock.json"), "\n");
  expect((await build(cwd)).stderr).toContain("dist/ must be built");
  fs.writeFileSync(path.join(cwd, "src/kwatro/Base.css"), "");
  expect(await build(cwd)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Base.css and .*base.css would both/),
  });
});

test("`engines` and the build allow only the Node versions that the strictest package runs on", async () => {
  const enginesOf = (folder) => JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8")).engines.node;
  expect(enginesOf(".")).toBe(enginesOf("node_modules/@exodus/bytes"));
  const cwd = checkout();
  for (const version of ["21.7.3", "22.11.0", "23.11.0"])
    expect((await build(cwd, version)).stderr).toContain(`This is ${version}`);
  expect((await build(cwd, "22.12.0")).stderr).toContain("compilers are not installed");
});
