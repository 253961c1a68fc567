// Safari's engine, as WebKitGTK has it. Playwright drives only its own build, so this speaks WebDriver.

import { spawn } from "node:child_process";
import net from "node:net";
import { expect, vi } from "vitest";
import { findProgram, tapSlowly } from "./browser.ts";

const PACKAGES = "webkit2gtk-driver xvfb xauth dbus-x11";
const PATIENCE = { timeout: 120_000, interval: 100 };

async function freePort() {
  const server = net.createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  const args = ["-a", findProgram(PACKAGES, "WebKitWebDriver"), `--port=${port}`];
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(findProgram(PACKAGES, "xvfb-run"), args, { env, detached: true, stdio: "ignore" });
  const post = async (route, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/session${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error} ${value.message}`);
    return value;
  };
  const quit = () => process.kill(-driver.pid);
  const { sessionId } = await vi
    .waitFor(() => post("", { capabilities: {} }), PATIENCE)
    .catch((error) => {
      quit();
      throw error;
    });
  const send = (route, body = {}) => post(`/${sessionId}/${route}`, body);
  const evaluate = (work, ...args) => send("execute/sync", { script: `return (${work})(...arguments)`, args });
  const find = async (value) =>
    Object.values(await vi.waitFor(() => send("element", { using: "css selector", value }), PATIENCE))[0];
  return {
    evaluate,
    async open(url) {
      await send("url", { url: "about:blank" });
      await send("url", { url });
      await evaluate(tapSlowly);
      await evaluate(() => {
        window.faults = [];
        addEventListener("error", ({ message }) => faults.push(message));
        addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
      });
    },
    /** Closes the window, and goes on in a new one. Under a driver, WebKit's storage lasts only while it runs. */
    async replaceWindow() {
      const { handle } = await send("window/new", { type: "window" });
      await post(`/${sessionId}/window`, undefined, "DELETE");
      await send("window", { handle });
    },
    async click(selector) {
      const element = await find(selector);
      // The driver scrolls only to the window's edge, where a sticky bar may lie.
      await evaluate((part) => document.querySelector(part).scrollIntoView({ block: "center" }), selector);
      await send(`element/${element}/click`);
    },
    /** Types into a field, or gives a file input its path. */
    type: async (selector, text) => send(`element/${await find(selector)}/value`, { text }),
    expectText: (selector, text) =>
      expect
        .poll(() => evaluate((part) => document.querySelector(part)?.textContent ?? "", selector), PATIENCE)
        .toMatch(text),
    close: () => post(`/${sessionId}`, undefined, "DELETE").finally(quit),
  };
}
