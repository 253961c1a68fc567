import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { scratch } from "./cli.ts";

/** A program's path. A test that needs one fails without it, and says what to install. */
export function findProgram(debianPackages, ...names) {
  const found = names
    .flatMap((name) => (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  if (found) return found;
  throw new Error(`This test needs ${names.join(" or ")} on the PATH. On Debian: apt install ${debianPackages}`);
}

/** Each worker starts a browser once. Its driver ends it when the worker ends. */
const launched = {};

/** The test fails if the page logs an error or a warning, or asks for anything but itself. */
async function visit(page, place, close) {
  const url = /^(http|file|about):/.test(place) ? place : pathToFileURL(place).href;
  const isOwn = (asked) => asked.split("#")[0] === url.split("#")[0] || /^(blob|data):/.test(asked);
  const faults = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /^(error|warn)/.test(message.type()) && faults.push(message.text()));
  page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  onTestFinished(async () => {
    await close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Runs in the page. A test taps faster than a person, so each event is dated a second after the last. */
export function tapSlowly() {
  let now = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => (now += 1000), configurable: true });
}

const chromiumOptions = () => ({
  executablePath: findProgram(
    "chromium-headless-shell fonts-dejavu-core",
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
  ),
  args: ["--disable-gpu", "--disable-background-networking"],
  // Users' browsers have this limit on changes to the address.
  ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
});

/** Opens a file or an address in Chromium, with the network off unless the options say otherwise. */
export async function openPage(place, { initScript, ...contextOptions } = {}) {
  launched.chromium ??= chromium.launch(chromiumOptions());
  const context = await (await launched.chromium).newContext({ offline: true, ...contextOptions });
  for (const script of [initScript ?? []].flat()) await context.addInitScript(script);
  return visit(await context.newPage(), place, () => context.close());
}

/** Opens another tab beside a page of Chromium's. */
export async function openTab(beside, place) {
  const page = await beside.context().newPage();
  return visit(page, place, () => page.close());
}

/** Starts a Chromium of its own, on the profile in a folder. Closing the page's context ends it. */
export async function openWithProfile(profile, place) {
  const context = await chromium.launchPersistentContext(profile, chromiumOptions());
  await context.addInitScript(tapSlowly);
  return visit(await context.newPage(), place, () => context.close());
}

const findFirefox = () => findProgram("firefox-esr", "firefox-esr", "firefox");

/** The same in Firefox. Playwright drives only its own build of it, so this page is Puppeteer's. */
export async function openInFirefox(place) {
  const { launch } = await import("puppeteer-core");
  launched.firefox ??= launch({
    browser: "firefox",
    executablePath: findFirefox(),
    timeout: 0,
    extraPrefsFirefox: {
      "fission.autostart": false,
      "dom.ipc.processPrelaunch.enabled": false,
      "browser.newtab.preload": false,
      "dom.ipc.keepProcessesAlive.file": 1,
      "dom.ipc.processCount": 1,
    },
  });
  const page = await (await launched.firefox).newPage();
  return visit(page, place, () => page.isClosed() || page.close());
}

/**
 * Runs a function in a copy of a page, in a Firefox that no driver controls, and gives its result or the page's first error.
 * This is for a page whose workers start workers. With a driver attached, Firefox 153 hangs in about one such start of 30.
 * The page then closes its window, which ends Firefox. The same `folder` gives the same profile and the same file again.
 */
export async function runInPlainFirefox(url, work, folder = scratch()) {
  const profile = path.join(folder, "profile");
  fs.mkdirSync(profile, { recursive: true });
  const prefs = Object.entries({
    "browser.dom.window.dump.enabled": true,
    "network.dns.disabled": true,
    "dom.allow_scripts_to_close_windows": true,
    // A new profile would otherwise open a tab of its own, which keeps Firefox running.
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": false,
    "termsofuse.bypassNotification": true,
  });
  const lines = prefs.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  fs.writeFileSync(path.join(profile, "user.js"), lines.join(""));
  const file = path.join(folder, "page.html");
  const script = `<script type="module">
    const answer = (value) => (dump("\\nANSWER " + JSON.stringify(value) + "\\n"), close());
    addEventListener("error", ({ message }) => answer({ error: message }));
    addEventListener("unhandledrejection", ({ reason }) => answer({ error: String(reason) }));
    const find = async (part) => {
      while (!document.querySelector(part)) await new Promise((resolve) => setTimeout(resolve, 20));
      return document.querySelector(part);
    };
    (${work})(find).then(answer);
  </script>`;
  fs.writeFileSync(file, fs.readFileSync(new URL(url), "utf8") + script);
  const args = ["--headless", "--offline", "--no-remote", "--profile", profile, pathToFileURL(file).href];
  const firefox = spawn(findFirefox(), args, { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(firefox, "exit");
  onTestFinished(async () => {
    if (firefox.kill()) await exited;
  });
  for await (const line of readline.createInterface(firefox.stdout)) {
    if (!line.startsWith("ANSWER ")) continue;
    await exited;
    return JSON.parse(line.slice("ANSWER ".length));
  }
  throw new Error("Firefox ended before the page gave an answer.");
}

/** Gives a page's address from the `#` on. `page.url()` is the driver's copy, which may not have the last change yet. */
export const addressOf = (page) => page.evaluate(() => location.hash);

/** Whether all of an element lies inside the window. */
export function isInWindow(page, selector) {
  return page.$eval(selector, (element) => {
    const { top, left, bottom, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && Math.floor(bottom) <= innerHeight && Math.floor(right) <= innerWidth;
  });
}

/** What axe finds serious or worse. */
export async function seriousFaults(page) {
  const { AxeBuilder } = await import("@axe-core/playwright");
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Prints a page on A4, and reads the paper with Poppler: its text, its smallest type and its narrowest margin, in points. */
export async function printed(page) {
  const input = await page.pdf({ format: "A4" });
  const read = (...flags) =>
    execFileSync(findProgram("poppler-utils", "pdftotext"), [...flags, "-", "-"], { input, encoding: "utf8" });
  // A word's box is about 1.17 times its type's size from top to bottom, or from side to side if it is turned.
  const words = [...read("-bbox").matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">[^<]{3,}</g)];
  const sizes = words.map(([, left, top, right, bottom]) => Math.min(right - left, bottom - top) / 1.17);
  const margins = words.flatMap(([, left, top, right, bottom]) => [left, top, 595 - right, 842 - bottom]);
  return {
    text: read("-raw").replace(/\s+/g, " "),
    smallestPoints: Math.min(...sizes),
    marginPoints: Math.min(...margins),
    sheets: read("-raw").split("\f").length - 1,
  };
}
