// If the made-up machine stopped reaching somewhere, the other tests would still pass on a quick computer.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { usableCores } from "../../src/node/threads.ts";
import { tjugoett } from "./cli.ts";
import { sized, withCores } from "./machine.ts";

test("a test has the cores that it asks for, whatever the computer has", () => {
  expect(usableCores()).toBe(1);
  withCores(200);
  expect(usableCores()).toBe(200);
});

test("only the thorough group runs at full size", ({ task }) => {
  expect(sized("node", "thorough")).toBe(task.file.projectName);
});

test("a worker thread reaches no deadline, and all its tasks seem equally long", async () => {
  const script =
    "require('worker_threads').parentPort.postMessage([Date.now(), -performance.now() + performance.now()])";
  expect(await once(new Worker(script, { eval: true, execArgv: [] }), "message")).toEqual([[0, 300]]);
});

test("a child process has a plain environment, and a clock that all but stands still", async () => {
  const script = `const { locale, timeZone } = Intl.DateTimeFormat().resolvedOptions();
    console.log(locale, timeZone, process.env.npm_package_name, performance.now() < 1)`;
  const { stdout } = await tjugoett(["--eval", script], { command: [process.execPath] });
  expect(stdout).toBe("en-US UTC undefined true\n");
});
