import fs from "node:fs";
import { Audit } from "../../../src/commands/check/audit/audit.ts";
import { checkPrintouts, readForms } from "../../../src/commands/check/check.ts";
import { checkSummary } from "../../../src/commands/check/check-summary.ts";
import { GameReader } from "../../../src/commands/check/printouts/read-games.ts";
import { playResult, startDealing } from "../../../src/commands/play/play.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";
import { makeRules } from "../../../src/notation/house-rules.ts";
import { gameText } from "../../../src/notation/printout.ts";
import { NO_FILES } from "../../../src/options/user-files.ts";

export const checked = async (text, rules = undefined, forms = []) =>
  (await checkPrintouts([{ file: "f", text }], rules ? makeRules(rules) : DEFAULT_RULES, readForms(forms))).files[0];
export const placesOf = ({ findings }) => findings.map(({ game, line, kind }) => [game, line, kind]);
export const played = (options) => playResult(startDealing({ seed: 1, ...options }, NO_FILES));
export const textOf = ({ games, seats }) => games.map((game) => gameText(game, seats)).join("\n\n");
export const printed = (options) => textOf(played(options));
export const summaryOf = (...files) =>
  checkSummary({ rules: DEFAULT_RULES, files }, { colour: false }).replace(/\s+/g, " ");

export const fixture = (name) => checked(fs.readFileSync(`test/fixtures/printouts/${name}.txt`));

/** Audits a printout, which is much quicker than a whole check. */
export function audited(text, forms = []) {
  const audit = new Audit(DEFAULT_RULES);
  const reader = new GameReader(audit, readForms(forms));
  reader.add(text);
  reader.end();
  audit.end();
  return audit;
}

export const accusationsIn = (text) =>
  audited(text)
    .findings.list()
    .filter(({ certain }) => certain);
