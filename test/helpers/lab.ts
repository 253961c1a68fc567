import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { labPage } from "../../src/commands/lab/lab-page.ts";
import { offlinePage } from "../../src/node/offline-page.ts";
import { openPage, tapSlowly } from "./browser.ts";
import { scratch } from "./cli.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const text = offlinePage(labPage({}));
const file = path.join(scratch(), "lab.html");
fs.writeFileSync(file, text);

export const LAB_URL = pathToFileURL(file).href;

/** Opens the lab in Chromium: as a file with the network off, unless it is given the `url` of a server. */
export function openLab(address = "", { url = LAB_URL, initScript = [], ...options } = {}) {
  return openPage(url + address, { offline: url === LAB_URL, initScript: [tapSlowly, initScript].flat(), ...options });
}

/** Waits for the verdict in Odds. It pushes down what lies under it, so a click that is aimed earlier can miss. */
export const waitForVerdict = (page) => page.waitForSelector("#verdict:not(:has(.working))");

/** Fills in the Simulate form, and presses its button. */
export async function simulate(page, fields) {
  await waitForVerdict(page);
  if (!(await page.isVisible("[name=seed]"))) await page.click(".simulate summary");
  for (const [name, text] of Object.entries(fields)) await page.fill(`[name=${name}]`, text);
  await page.click(".simulate .primary");
}

/** Serves the lab on this machine until the test ends, and gives its address. */
export async function serveLab(headers = {}) {
  const server = http.createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html", ...headers }).end(text),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/lab.html`;
}

/** Presses a button, and gives the text of the file that it saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  return fs.readFileSync(await download.path(), "utf8");
}

export const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
