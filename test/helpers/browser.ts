import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name)))
  .find((file) => fs.existsSync(file));

let launched = null;
afterAll(async () => (await launched)?.close());

/** Like `describe`, for tests that need Chromium. Without one on PATH they are skipped aloud, and fail in CI. */
export function describeInBrowser(name, tests) {
  if (executablePath) return describe(name, tests);
  if (process.env.CI) return test(name, () => expect.fail("CI needs Chromium on PATH"));
  process.stderr.write(`No Chromium on PATH: skipping the browser tests of "${name}".\n`);
  return describe.skip(name, tests);
}

/** Opens a file with the network off. The test fails if the page logs an error or a warning, or asks for anything. */
export async function openPage(file, contextOptions = {}) {
  launched ??= chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-background-networking"] });
  const context = await (await launched).newContext({ offline: true, ...contextOptions });
  const page = await context.newPage();
  const url = pathToFileURL(file).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on(
    "request",
    (request) => request.url() === url || /^(blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}
