import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../helpers/cli.ts";
import { inProcess } from "../helpers/in-process.ts";

test.each([
  ["check", "games.txt", "Player: 7♣ A♥ (21)\nPlayer wins!\n"],
  ["play --player", "chart.csv", "hand,2,3\n4-14,h,h\n15-20,s,s\n"],
  ["play --rules", "rules.json", '{"decks":2}'],
])(
  "%s %s reads UTF-16 only with a byte-order mark, and else says how to save the file",
  async (command, name, text) => {
    const run = (bytes) => {
      const cwd = scratch();
      fs.writeFileSync(path.join(cwd, name), bytes);
      return inProcess([...command.split(" "), name], { cwd });
    };
    expect((await run(Buffer.from(`\ufeff${text}`, "utf16le"))).code).toBe(0);
    for (const bytes of [Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
      expect(await run(bytes)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/UTF-16 with no byte-order mark.*“Save as”, and pick the encoding UTF-8/),
      });
    }
  },
);
