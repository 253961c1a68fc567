import { signal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { useEffect } from "preact/hooks";
import { makeRules } from "../../../notation/house-rules.ts";
import { capitalise } from "../../../output/naming.ts";
import { formatNumber, sum } from "../../../support/numbers.ts";
import {
  describePlay,
  describeShuffle,
  describeVerdict,
  describeWins,
  findingCount,
  LOOKED_FOR,
} from "../../check/check-summary.ts";
import { useAnswer } from "../ask.ts";
import type { Checked, Line } from "../jobs/check.ts";
import { change, state } from "../state.ts";
import { FileButton, Refusal, Working } from "./parts.tsx";

/** Under the default rules the second game has a wrong total, and the third a wrong winner. */
const EXAMPLE = `Player #1: 8♣ 7♥ (15)
Dealer   : 9♥ J♠ (20)
Dealer wins!

Player #1: 9♦ Q♣ (19)
Dealer   : -
Player wins!

Player #1: 10♠ 8♦ (18)
Dealer   : 9♣ 9♠ (18)
Player wins!
`;

/** A longer paste would make the field slow, so it is checked as a file is. */
const LONGEST_TYPED = 100_000;

/** What is checked. Each has its own number, by which its answer is known. */
const printout = signal({ number: 0, typed: "", name: "", bytes: new Blob() });

function type(typed: string): void {
  printout.value = { number: printout.value.number + 1, typed, name: "", bytes: new Blob([typed]) };
}

function take(file: File): void {
  printout.value = { number: printout.value.number + 1, typed: "", name: file.name, bytes: file };
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text") ?? "";
  if (text.length <= LONGEST_TYPED) return;
  event.preventDefault();
  take(new File([text], "the pasted text"));
}

/** A file may be dropped anywhere: the browser would otherwise leave the lab to show it. */
function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file) take(file);
}

/** Takes up a rule that is written as its flag, such as `--five-cards both` or `--no-fixed-ace`. */
function adopt(flag: string): void {
  const [name = "", value = String(!name.startsWith("--no-"))] = flag.split(" ");
  change({ rules: makeRules({ [name.replace(/^--(no-)?/, "")]: value }, state.value.rules) });
}

function Lines({ lines }: { lines: readonly Line[] }): JSX.Element {
  return (
    <ol class="lines" aria-label="The printout's lines">
      {lines.map(({ number, text, findings, isBeforeGap }, place) => (
        <Fragment key={number}>
          <li
            value={number}
            class={findings.length > 0 ? "wrong" : undefined}
            data-apart={lines[place + 1]?.number !== number + 1}
          >
            <span class="number">{number}</span>
            <code>{text}</code>
            {findings.map((message) => (
              <p key={message}>{capitalise(message)}</p>
            ))}
          </li>
          {isBeforeGap && <li class="gap">Some lines are left out here.</li>}
        </Fragment>
      ))}
    </ol>
  );
}

function Findings({ checked, lines }: Checked): JSX.Element {
  const { explained_by: flag, games } = checked;
  const [count, shown] = [findingCount(checked), sum(lines.map(({ findings }) => findings.length))];
  const facts = {
    Player: describePlay(checked.player),
    Dealer: describePlay(checked.dealer),
    Wins: describeWins(checked),
    Shuffle: describeShuffle(checked, state.value.rules),
  };
  return (
    <>
      <div role="status">
        <h2 class={count > 0 || games === 0 ? "dealer" : "player"}>{capitalise(describeVerdict(checked))}</h2>
      </div>
      {games === 0 && <pre>{LOOKED_FOR.join("\n").replace(/\n(?! )/g, " ")}</pre>}
      {flag && (
        <p>
          With <code>{flag}</code> there would be no findings.{" "}
          <button type="button" onClick={() => adopt(flag)}>
            Use that rule
          </button>
        </p>
      )}
      {shown < count && <p class="advice">The first {formatNumber(shown)} findings are shown.</p>}
      {games > 0 && <Lines lines={lines} />}
      {games > 0 && (
        <dl class="facts">
          {Object.entries(facts).map(([heading, text]) => (
            <Fragment key={heading}>
              <dt>{heading}</dt>
              <dd>{capitalise(text)}</dd>
            </Fragment>
          ))}
        </dl>
      )}
    </>
  );
}

/** Did a program play by the rules? Its output stays on this device, and out of the address. */
export function CheckView(): JSX.Element {
  const { rules } = state.value;
  const { number, typed, name, bytes } = printout.value;
  const isGiven = name !== "" || typed.trim() !== "";
  const { value, problem } = useAnswer("checkPrintout", isGiven ? [rules, name || "the printout", bytes] : undefined, [
    rules,
    number,
  ]);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div class="view check-view">
      <div>
        <label class="field">
          Paste a program's games here, or drop its output file.
          <textarea
            rows={7}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={name ? `Checking ${name}.` : EXAMPLE.split("\n\n")[0]}
            value={typed}
            onPaste={onPaste}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <FileButton onFile={take}>Open a file</FileButton>
          <button type="button" onClick={() => type(isGiven ? "" : EXAMPLE)}>
            {isGiven ? "Clear" : "Try an example"}
          </button>
        </div>
        <Refusal problem={problem} />
      </div>
      <div id="findings">
        {value && <Findings {...value} />}
        {isGiven && !value && !problem && <Working>Checking…</Working>}
      </div>
    </div>
  );
}
