// The checks of .ci/windows that run on Windows' Node, in a folder where the package is installed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const APP = path.resolve("node_modules/tjugoett/dist/app.js");
const read = (file) => fs.readFileSync(file, "utf8");

/** Types a line in cmd.exe, which expands no pattern. */
function type(line, code = 0, cwd = ".") {
  const { status, stdout, stderr } = spawnSync(line.replace(/^tjugoett/, `"${process.execPath}" "${APP}"`), {
    cwd,
    shell: true,
    encoding: "utf8",
  });
  assert.equal(status, code, `${line}\n${stdout}${stderr}`);
  return stdout + stderr;
}

const REPLACE = "tjugoett sweep --games 1k --seed 2 --out run --force";

/** libuv's flag for a file that is shared with nobody. */
const EXCLUSIVE = 0x10000000;

const CHECKS = {
  "a sweep has the counts of Linux"() {
    assert.equal(process.platform, "win32");
    type("tjugoett sweep --games 1M --seed 1 --out run");
    assert.equal(read("run/sweep.csv"), read("linux/sweep.csv"));
  },
  "merge, compare and check expand patterns"() {
    for (const shard of [1, 2]) type(`tjugoett sweep --games 1M --seed 1 --shard ${shard}/2 --out parts\\${shard}`);
    type("tjugoett merge parts/* --out joined");
    assert.equal(read("joined/sweep.csv"), read("linux/sweep.csv"));
    assert.match(type("tjugoett compare parts\\* --out compared"), /42\.98%/);
    assert.match(read("compared/report.html"), /href="\.\.\/parts\/1\/report\.html"/);
    for (const seed of [1, 2]) type(`tjugoett play --games 50 --seed ${seed} > class-${seed}.txt`);
    assert.match(type("tjugoett check class-*.txt"), /Of 2 files: 2 passed/);
  },
  "a pattern may start in a folder with signs in its name, on a share, or above the folder that we stand in"() {
    for (const folder of ["class\\[7B]", "class\\!inbox"]) {
      fs.mkdirSync(folder, { recursive: true });
      for (const seed of [1, 2]) fs.copyFileSync(`class-${seed}.txt`, `${folder}\\${seed}.txt`);
      assert.match(type(`tjugoett check ${folder}\\*.txt`), /Of 2 files: 2 passed/);
    }
    // This form of a path starts with two backslashes, as a share's does, and needs no server.
    assert.match(type(`tjugoett check ${path.toNamespacedPath("class")}\\*\\1.txt`), /Of 2 files: 2 passed/);
    assert.match(type("tjugoett check ..\\*\\1.txt", 0, "class\\[7B]"), /Of 2 files: 2 passed/);
  },
  "a suggested line works as it stands"() {
    type('tjugoett advise --player 15 --save-chart "my dealer.csv"');
    const [line] = type('tjugoett solve --dealer "my dealer.csv" --courts 10,10,10 --out "a b"').match(
      /tjugoett advise .*/,
    );
    assert.match(type(line), /my dealer.*J 10, Q 10, K 10/s);
  },
  "a file that is held is named as that, and the run stays whole"() {
    const before = fs.readdirSync("run");
    const held = fs.openSync("run/sweep.csv", EXCLUSIVE);
    assert.match(type(REPLACE, 1), /sweep\.csv.*another program has it open/s);
    fs.closeSync(held);
    assert.deepEqual(fs.readdirSync("run"), before);
    assert.equal(read("run/sweep.csv"), read("linux/sweep.csv"));
  },
  "a lock that allows reading leaves nothing behind"() {
    const before = fs.readdirSync("run");
    // cmd.exe lets others read a file that it redirects from, but not replace it.
    assert.match(type(`${REPLACE} < run\\sweep.csv`, 1), /another program has it open/);
    assert.deepEqual(fs.readdirSync("run"), before);
  },
  "the other commands run"() {
    for (const command of ["lab", "kwatro", "equilibrium --rules ochko", "solve --vary decks=1,2"])
      type(`tjugoett ${command}`);
  },
};

const failures = Object.entries(CHECKS).filter(([name, check]) => {
  try {
    check();
    fs.appendFileSync("log.txt", `ok: ${name}\n`);
    return false;
  } catch (error) {
    fs.appendFileSync("log.txt", `FAILED: ${name}\n${error.message}\n`);
    return true;
  }
});
if (failures.length === 0) fs.appendFileSync("log.txt", "All passed.\n");
