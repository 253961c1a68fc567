import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

/** Imports the package by its own name, with a hook that prints each module that is loaded. */
function importBuilt() {
  const hook = `import { writeSync } from "node:fs";
    export const load = (url, context, next) => (writeSync(1, url + "\\n"), next(url, context));`;
  const script = `import { register } from "node:module";
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    console.log(Object.keys(await import("tjugoett/kwatro")).join());`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  const loaded = printed.trim().split("\n");
  return { exported: loaded.pop(), loaded };
}

test("tjugoett/kwatro exports five names, and loads no chart, worker, package or part of Tjugoett", () => {
  const { exported, loaded } = importBuilt();
  expect(exported).toBe("DECK,Kaart,Lijn,isLine,lines");
  expect(loaded).toContainEqual(expect.stringMatching(/lib\/kwatro\.js$/));
  expect(loaded.filter((url) => !url.includes("/dist/lib/"))).toEqual([]);
  const code = loaded.map((url) => fs.readFileSync(new URL(url), "utf8")).join("");
  expect(code).not.toMatch(/dealer|vega|worker/i);
  expect(code.length).toBeLessThan(20_000);
});

test("its types come with it", () => {
  const { types } = JSON.parse(fs.readFileSync("package.json", "utf8")).exports["./kwatro"];
  for (const name of ["Vorm", "Kleur", "Getal", "LineOptions"]) {
    expect(fs.readFileSync(path.resolve(types), "utf8")).toContain(`type ${name}`);
  }
});
