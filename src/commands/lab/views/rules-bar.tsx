import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { HOUSE_RULES, RULE_NAMES, type Rules } from "../../../game/rules.ts";
import { findRuleSet, makeRules, nameRules, RULE_SETS, ruleHelp } from "../../../notation/house-rules.ts";
import { find } from "../../../output/browser/dom.ts";
import { capitalise } from "../../../output/naming.ts";
import { ruleTags } from "../../../output/rule-tags.ts";
import { readAddress } from "../address.ts";
import { attempt, type Problem, ruleLabel } from "../problem.ts";
import { change, ownRules, replaceRules, rulesAddress, state } from "../state.ts";
import { Field, Part } from "./parts.tsx";

/** Text that is typed for a rule and has not taken effect, with the reason if it was refused. */
interface Draft {
  readonly text: string;
  readonly problem?: Problem;
}

const drafts = signal<Readonly<Partial<Record<keyof Rules, Draft>>>>({});

/** The rules as the form last set them. Any others have replaced them whole, and what was typed goes too. */
let formsRules: Rules | undefined;

computed(() => state.value.rules).subscribe((rules) => {
  if (rules !== formsRules) drafts.value = {};
});

function setRule(name: keyof Rules, value: unknown): Problem | undefined {
  const { value: rules, problem } = attempt(() => makeRules({ [name]: value }, state.value.rules));
  if (!rules) return problem;
  formsRules = rules;
  change({ rules });
  return undefined;
}

function setDraft(name: keyof Rules, draft: Draft | undefined): void {
  drafts.value = { ...drafts.value, [name]: draft };
}

/** Lets what is typed for a rule take effect, or else marks it as refused. */
function applyDraft(name: keyof Rules): void {
  const draft = drafts.value[name];
  const problem = draft && setRule(name, draft.text);
  const inForce = `The rule is still ${state.value.rules[name]}.`;
  setDraft(name, problem && { ...draft, problem: { message: `${problem.message} ${inForce}` } });
}

/** Shows a rule that is typed. Text that is refused stays, until it is corrected or other rules are chosen. */
function TypedRule({ name }: { name: keyof Rules }): JSX.Element {
  const inForce = String(state.value.rules[name]);
  const { text = inForce, problem } = drafts.value[name] ?? {};
  return (
    <Field
      label={capitalise(ruleHelp(name))}
      name={name}
      value={text}
      problem={problem}
      onText={(typed) => setDraft(name, { text: typed })}
      onChange={() => applyDraft(name)}
    />
  );
}

function RuleField({ name }: { name: keyof Rules }): JSX.Element {
  const { argument, choices } = HOUSE_RULES[name];
  const value = state.value.rules[name];
  if (!argument) {
    return (
      <label class="switch">
        <input
          type="checkbox"
          name={name}
          checked={value === true}
          onChange={(event) => setRule(name, event.currentTarget.checked)}
        />
        {ruleLabel(name)}
      </label>
    );
  }
  if (!choices) return <TypedRule name={name} />;
  return (
    <label class="field">
      {ruleLabel(name)}
      <select name={name} value={String(value)} onChange={(event) => setRule(name, event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice}>{String(choice)}</option>
        ))}
      </select>
    </label>
  );
}

/** Shows the rules that every view answers for: a named set, or any that the flags can ask for. */
export function RulesBar(): JSX.Element {
  const { rules } = state.value;
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  // The form stays open on text that is refused, or the reader would take the old rule's answers for the new one's.
  const close = (): void => {
    RULE_NAMES.forEach(applyDraft);
    const refused = RULE_NAMES.find((name) => drafts.value[name]);
    setOpen(refused !== undefined);
    (refused ? find(`.rule-form [name=${refused}]`) : toggle.current)?.focus();
  };
  const setName = findRuleSet(rules);
  const address = rulesAddress(rules);
  const choose = (value: string): void => replaceRules(RULE_SETS.get(value) ?? readAddress(value).state.rules);
  const switchesLast = RULE_NAMES.toSorted(
    (a, b) => Number(!HOUSE_RULES[a].argument) - Number(!HOUSE_RULES[b].argument),
  );
  return (
    <section class="rules-bar" aria-label="Rules">
      <div class="row">
        <label class="inline">
          Rules
          <select name="rules" value={setName ?? address} onChange={(event) => choose(event.currentTarget.value)}>
            {[...RULE_SETS.keys()].map((name) => (
              <option key={name}>{name}</option>
            ))}
            {!setName && <option value={address}>my own</option>}
            {ownRules
              .all()
              .map((own) => own.address)
              .filter((own) => own !== address)
              .map((own) => (
                <option key={own} value={own}>
                  my own: {nameRules(readAddress(own).state.rules)}
                </option>
              ))}
          </select>
        </label>
        <button
          type="button"
          id="change-rules"
          ref={toggle}
          aria-expanded={isOpen}
          onClick={isOpen ? close : () => setOpen(true)}
        >
          {isOpen ? "Done" : "Change"}
        </button>
      </div>
      <Part class="rules" content={ruleTags(rules)} />
      {isOpen && (
        <div class="rule-form">
          {switchesLast.map((name) => (
            <RuleField key={name} name={name} />
          ))}
          <button type="button" class="primary show-answer" onClick={close}>
            Show the answer
          </button>
        </div>
      )}
    </section>
  );
}
