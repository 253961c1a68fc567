import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Rules } from "../../../game/rules.ts";
import { HOUSE_RULES, RULE_NAMES } from "../../../game/rules.ts";
import { isChanged, makeRules, RULE_SETS } from "../../../notation/house-rules.ts";
import { capitalise } from "../../../output/naming.ts";
import { ruleTags } from "../../sweep/page/verdict-cards.ts";
import { attempt, type Problem } from "../problem.ts";
import { change, state } from "../state.ts";
import { Field, Part } from "./parts.tsx";

function setRule(name: keyof Rules, value: unknown): Problem | undefined {
  const { value: rules, problem } = attempt(() => makeRules({ [name]: value }, state.value.rules));
  if (rules) change({ rules });
  return problem;
}

/** What is typed stays in the field, right or wrong, until the rules are changed from elsewhere. */
function TypedRule({ name }: { name: keyof Rules }): JSX.Element {
  const inForce = (): string => String(state.value.rules[name]);
  const [typed, setTyped] = useState<{ text: string; over: string; problem?: Problem }>();
  const shown = typed?.over === inForce() ? typed : undefined;
  const onText = (text: string): void => {
    const problem = setRule(name, text);
    setTyped({
      text,
      over: inForce(),
      problem: problem && { message: `${problem.message} Until then ${inForce()} holds.` },
    });
  };
  const label = capitalise(HOUSE_RULES[name].help);
  return <Field label={label} name={name} value={shown?.text ?? inForce()} problem={shown?.problem} onText={onText} />;
}

function RuleField({ name }: { name: keyof Rules }): JSX.Element {
  const { argument, help, choices } = HOUSE_RULES[name];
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
        {capitalise(help)}
      </label>
    );
  }
  if (!choices) return <TypedRule name={name} />;
  return (
    <label class="field">
      {/* The rest of the help lists the choices. */}
      {capitalise(help.replace(/[:,].*/, ""))}
      <select name={name} value={String(value)} onChange={(event) => setRule(name, event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice}>{String(choice)}</option>
        ))}
      </select>
    </label>
  );
}

/** The rules that every view answers for: a named set, or any that the flags can ask for. */
export function RulesBar(): JSX.Element {
  const { rules } = state.value;
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    toggle.current?.focus();
  };
  const [setName = ""] =
    [...RULE_SETS].find(([, set]) => !RULE_NAMES.some((name) => isChanged(name, rules, set))) ?? [];
  const switchesLast = RULE_NAMES.toSorted(
    (a, b) => Number(!HOUSE_RULES[a].argument) - Number(!HOUSE_RULES[b].argument),
  );
  return (
    <section class="rules-bar" aria-label="Rules">
      <div class="row">
        <label class="inline">
          Rules
          <select
            name="rules"
            value={setName}
            onChange={(event) => change({ rules: RULE_SETS.get(event.currentTarget.value) ?? rules })}
          >
            {[...RULE_SETS.keys()].map((name) => (
              <option key={name}>{name}</option>
            ))}
            {setName === "" && <option value="">my own</option>}
          </select>
        </label>
        <button type="button" id="change-rules" ref={toggle} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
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
