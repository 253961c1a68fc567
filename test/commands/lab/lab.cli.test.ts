import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { lab } from "../../../src/index.ts";
import { inProcess } from "../../helpers/in-process.ts";

test("lab writes one page of under 2 MB, and replaces it only when told to", async () => {
  const { code, cwd, stdout } = await inProcess(["lab", "--out", "site", "--json"]);
  const text = fs.readFileSync(path.join(cwd, "site", "lab.html"), "utf8");
  const bytes = Buffer.byteLength(text);
  expect([code, JSON.parse(stdout)]).toEqual([0, { file: path.join("site", "lab.html"), folder: "site", bytes }]);
  expect(fs.readdirSync(path.join(cwd, "site"))).toEqual([".tjugoett.json", "lab.html"]);
  expect(bytes).toBeLessThan(2e6);
  expect(await lab()).toEqual({ html: text, file: null, folder: null });

  expect(await inProcess(["lab", "--out", "site"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect((await inProcess(["lab", "--out", "site", "--force"], { cwd })).stdout).toContain(
    path.join("site", "lab.html"),
  );
});
