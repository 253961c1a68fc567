// The other tests run on one made-up machine. These show what the command does on a slow one, and in an odd environment.
import { expect, test } from "vitest";
import { tjugoett } from "../helpers/cli.ts";
import { contentsOf } from "../helpers/folders.ts";
import { inProcess } from "../helpers/in-process.ts";
import { drawPlots, raceClock } from "../helpers/machine.ts";

const SWEEP = "sweep --player 15,16 --dealer 16 --games 10M --seed 1 --out run";

test.each([
  [SWEEP, /^\d+% of 10,000,000 games, .* left$/m],
  ["solve --player 15 --dealer 14-17 --out run", /^\d+% solved/m],
  ["equilibrium --rules ochko --out run", /\d%/],
])("on a slow machine, %s shows its progress, and writes the same files", async (line, progress) => {
  const quick = await inProcess(line.split(" "));
  raceClock();
  const slow = await inProcess(line.split(" "));
  expect([quick.stderr, slow.stderr]).toEqual(["", expect.stringMatching(progress)]);
  expect(contentsOf(slow.cwd)).toEqual(contentsOf(quick.cwd));
});

test("--quiet shows no progress on a slow machine either", async () => {
  raceClock();
  expect(await inProcess([...SWEEP.split(" "), "--quiet"])).toMatchObject({ code: 0, stderr: "" });
});

test("language, time zone and forced colours change no byte of a sweep", async () => {
  drawPlots();
  const env = { FORCE_COLOR: "1", MSYSTEM: "MINGW64", TZ: "Asia/Kathmandu", LANG: "sv_SE.UTF-8" };
  const plain = await inProcess(SWEEP.split(" "));
  const odd = await tjugoett(SWEEP.split(" "), { env });
  const withoutSpeed = (text) => text.replace(/^Speed .*\n( +.*\n)*/m, "");
  expect([odd.code, odd.stderr, withoutSpeed(odd.stdout)]).toEqual([0, "", withoutSpeed(plain.stdout)]);
  expect(contentsOf(odd.cwd)).toEqual(contentsOf(plain.cwd));
});
