import { signal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Rules } from "../../../game/rules.ts";
import { describeRules, nameRules } from "../../../notation/house-rules.ts";
import { capitalise } from "../../../output/naming.ts";
import { printable } from "../../../support/input-error.ts";
import { formatNumber } from "../../../support/numbers.ts";
import { otherRules } from "../../check/audit/other-rules.ts";
import { isRead } from "../../check/check-result.ts";
import {
  describeFindings,
  describeHints,
  describePlay,
  describeShuffle,
  describeWins,
  LOOKED_FOR,
  needsPlainerForm,
} from "../../check/check-text.ts";
import { shareFile, useAnswer } from "../ask.ts";
import type { Checked, Excerpt } from "../jobs/check.ts";
import { replaceRules, state } from "../state.ts";
import { FileButton, KeepsRoom, Refusal, Working } from "./parts.tsx";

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

/** How much of a longer paste is shown. */
const SHOWN_START = 2000;

interface Printout {
  /** Each has its own number, by which its answer is known. */
  readonly number: number;
  readonly files: readonly File[];
  /** What the field shows. Only typed text is all there, and can be edited. */
  readonly text: string;
  readonly isTyped: boolean;
}

const printout = signal<Printout>({ number: 0, files: [], text: "", isTyped: true });

/** Whether the printout came whole, and its findings are yet to be scrolled to. Typing must not scroll the field away. */
const isToBeShown = signal(false);

/** The last hint that was followed. Its note keeps the room down to where its button was, so no other comes there. */
const takenUp = signal<{ readonly rules: Rules; readonly words: string; readonly room: number } | undefined>(undefined);

function setPrintout(files: readonly File[], text: string, isTyped: boolean): void {
  printout.value = { number: printout.value.number + 1, files, text, isTyped };
  isToBeShown.value = !isTyped;
  takenUp.value = undefined;
}

const setText = (text: string): void => setPrintout(text.trim() ? [new File([text], "the printout")] : [], text, true);

function showExample(): void {
  setText(EXAMPLE);
  isToBeShown.value = true;
}

const setFiles = (files: readonly File[]): void =>
  setPrintout(files, `${files.map(({ name }) => `Opened ${name}.`).join("\n")}\n\nPress Clear to type here.`, false);

function onPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  const { value, selectionStart, selectionEnd, readOnly } = event.currentTarget;
  const pasted = event.clipboardData?.getData("text") ?? "";
  const text = readOnly ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
  if (pasted === "" || (text.length <= LONGEST_TYPED && !readOnly)) return;
  event.preventDefault();
  const note = `All ${formatNumber(text.length)} characters are checked, but they are too many to edit here. They start:`;
  if (text.length <= LONGEST_TYPED) setText(text);
  else setPrintout([new File([text], "the pasted text")], `${note}\n\n${text.slice(0, SHOWN_START)}…`, false);
}

/** Takes files that are dropped anywhere. The browser would otherwise leave the lab to show them. */
function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop" && event.dataTransfer.files.length > 0) setFiles([...event.dataTransfer.files]);
}

/** Finds the rules that the flags of a hint ask for. */
const rulesFor = (flags: string): Rules =>
  otherRules(state.value.rules).find((other) => other.flags === flags)?.rules ?? state.value.rules;

/** Names in words the house rules that some flags ask for. */
function inWords(flags: string): string {
  const inForce = describeRules(state.value.rules).map((rule) => rule.text);
  const rules = rulesFor(flags);
  const changed = describeRules(rules).flatMap((rule) => (inForce.includes(rule.text) ? [] : rule.text));
  return flags.startsWith("--rules") || changed.length === 0
    ? `the rules “${nameRules(rules)}”`
    : `the rule “${changed.join("; ")}”`;
}

function takeUp(flags: string, button: HTMLElement): void {
  const words = inWords(flags);
  const top = button.closest("#findings")?.getBoundingClientRect().top ?? 0;
  const room = button.getBoundingClientRect().bottom - top;
  replaceRules(rulesFor(flags));
  takenUp.value = { rules: state.value.rules, words, room };
}

/** Shows how many findings there are in a group, and the first few among their lines. */
function GroupOfFindings({ kind, heading, lines, count, more }: Excerpt): JSX.Element {
  return (
    <>
      <h3>
        {heading}: {formatNumber(count)}
      </h3>
      <ol class="lines">
        {lines.map(({ number, text, findings }, place) => (
          <li
            key={number}
            value={number}
            class={findings.length > 0 ? "wrong" : undefined}
            data-apart={lines[place + 1]?.number !== number + 1}
          >
            <span class="number">{number}</span>
            <code>{text}</code>
            {findings.map(({ message, note, flag }) => (
              <p key={message}>
                {capitalise(message)}
                {kind === "unreadable" && ` (${note})`}
                {flag && <code>{flag}</code>}
              </p>
            ))}
          </li>
        ))}
      </ol>
      {more > 0 && <p class="advice">And {formatNumber(more)} more of this kind.</p>}
    </>
  );
}

function Findings({ checked, excerpts, isOneOfSeveral }: Checked & { isOneOfSeveral: boolean }): JSX.Element {
  const hints = describeHints(checked, state.value.rules, inWords);
  const headline = describeFindings(checked);
  const taken = takenUp.value?.rules === state.value.rules ? takenUp.value : undefined;
  const facts = {
    Player: describePlay(checked.player),
    Dealer: describePlay(checked.dealer),
    Wins: describeWins(checked),
    Shuffle: describeShuffle(checked, state.value.rules, inWords),
  };
  return (
    <>
      <div class="check-headline" role="status" style={taken && { "--room": `${taken.room}px` }}>
        <h2 class={checked.verdict === "passed" ? "player" : "dealer"}>
          {isOneOfSeveral ? `${printable(checked.file)}: ${headline}` : capitalise(headline)}
        </h2>
        {taken && <p>Now checked with {taken.words}.</p>}
      </div>
      {checked.error && <p class="problem">{checked.error}</p>}
      {hints.map(({ text, flags }) => (
        <p key={text} class="rule-hint">
          {text}
          {flags && !isOneOfSeveral && (
            <button type="button" onClick={(event) => takeUp(flags, event.currentTarget)}>
              Use that rule
            </button>
          )}
        </p>
      ))}
      {excerpts.map((excerpt) => (
        <GroupOfFindings key={excerpt.heading} {...excerpt} />
      ))}
      {needsPlainerForm(checked) && <pre>{LOOKED_FOR.join("\n").replace(/\n(?! )/g, " ")}</pre>}
      {isRead(checked) && (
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

/** Checks whether a program played by the rules. Its output stays on this device, and out of the address. */
export function CheckView(): JSX.Element {
  const { rules } = state.value;
  const { number, files, text, isTyped } = printout.value;
  const isGiven = files.length > 0;
  const { value, problem } = useAnswer(
    "checkFiles",
    isGiven ? [rules, files.map(({ name }) => name), ...files.map(shareFile)] : undefined,
    [rules, number],
  );
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  // On a phone the findings lie below the field. Only a new printout scrolls to them, and other rules do not.
  useEffect(() => {
    if (!value || !isToBeShown.value) return;
    isToBeShown.value = false;
    // The example scrolls no further than its headline, or a hint's button could come under the finger.
    for (const part of isTyped ? ["#findings h2"] : [".lines .wrong", "#findings h2"])
      document.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }, [value]);
  return (
    <div class="view check-view">
      <div>
        <label class="field">
          Paste a program's games here, or drop its output file.
          <textarea
            rows={7}
            wrap={isTyped ? "off" : "soft"}
            readOnly={!isTyped}
            spellcheck={false}
            autocapitalize="off"
            placeholder={EXAMPLE.split("\n\n")[0]}
            value={text}
            onPaste={onPaste}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <FileButton onFile={(file) => setFiles([file])}>Open a file</FileButton>
          <button type="button" aria-disabled={isGiven} onClick={isGiven ? undefined : showExample}>
            Try an example
          </button>
          <button type="button" aria-disabled={text === ""} onClick={() => setText("")}>
            Clear
          </button>
        </div>
        <Refusal problem={problem} />
      </div>
      <div id="findings">
        {/* A page that grew shorter would scroll, and bring the buttons above under the finger. */}
        <KeepsRoom key={number}>
          {value?.map((one, index) => (
            <Findings key={index} {...one} isOneOfSeveral={value.length > 1} />
          ))}
          {isGiven && !value && !problem && <Working>Checking…</Working>}
        </KeepsRoom>
      </div>
    </div>
  );
}
