// Makes a printed line plain, so that the later steps meet one form of each letter and suit.

import { wordRestorer } from "../../../notation/text.ts";
import { CARD_WORDS } from "./find-cards.ts";
import { KNOWN_WORDS } from "./outline.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes are what it is to find
const TERMINAL_CODE = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)?/g;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Variation_Selector}]/gu;
const BOX = /[\u2500-\u259f|]/g;

/** The other forms in which a suit arrives. */
const SUIT_FORMS = new Map([
  ["❤", "♥"],
  ...[
    // Code page 437's own suits.
    ["\x03", "\x04", "\x05", "\x06"],
    // UTF-8 that Windows has read in code page 437, 850 or 1252, as PowerShell does with a program's output.
    ["ΓÖÑ", "ΓÖª", "ΓÖú", "ΓÖá"],
    ["ÔÖÑ", "ÔÖª", "ÔÖú", "ÔÖá"],
    ["â™¥", "â™¦", "â™£", "â™\u00a0"],
  ].flatMap((forms) => forms.map((form, place) => [form, "♥♦♣♠".charAt(place)] as const)),
]);
const SUIT_FORM = new RegExp([...SUIT_FORMS.keys()].join("|"), "g");

/** Anything but plain ASCII and suits, and the bar, which draws boxes. */
const DECORATED = /[^ -{}~♠-♧]/;

const restoreLetters = wordRestorer([...KNOWN_WORDS, ...CARD_WORDS]);

/** Takes colours, boxes and invisible signs out of a line. */
export function stripDecoration(line: string): string {
  if (!DECORATED.test(line)) return line;
  const bare = line.replace(TERMINAL_CODE, "").replace(BOX, " ");
  if (!DECORATED.test(bare)) return bare;
  return restoreLetters(bare.normalize())
    .replace(SUIT_FORM, (form) => SUIT_FORMS.get(form) ?? form)
    .replace(/[^\S \ufeff]/g, " ")
    .replace(INVISIBLE, "");
}
