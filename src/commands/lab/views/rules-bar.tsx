import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { HOUSE_RULES, RULE_NAMES, type Rules } from "../../../game/rules.ts";
import { findRuleSet, makeRules, nameRules, RULE_SETS } from "../../../notation/house-rules.ts";
import { capitalise } from "../../../output/naming.ts";
import { ruleTags } from "../../../runs/page/verdict-cards.ts";
import { readAddress } from "../address.ts";
import { attempt, type Problem, ruleLabel } from "../problem.ts";
import { change, ownRules, replaceRules, rulesAddress, state } from "../state.ts";
import { Field, Part } from "./parts.tsx";

function setRule(name: keyof Rules, value: unknown): Problem | undefined {
  const { value: rules, problem } = attempt(() => makeRules({ [name]: value }, state.value.rules));
  if (rules) change({ rules });
  return problem;
}

/** What is typed takes effect once it is complete. It stays in the field, right or wrong, until the rule is changed from elsewhere. */
function TypedRule({ name }: { name: keyof Rules }): JSX.Element {
  const inForce = String(state.value.rules[name]);
  const [typed, setTyped] = useState<{ text: string; problem?: Problem }>();
  useEffect(() => setTyped(undefined), [inForce]);
  const onChange = (): void => {
    const problem = typed && setRule(name, typed.text);
    setTyped(problem && { ...typed, problem: { message: `${problem.message} Until then ${inForce} holds.` } });
  };
  const field = {
    label: capitalise(HOUSE_RULES[name].help),
    name,
    value: typed?.text ?? inForce,
    problem: typed?.problem,
  };
  return <Field {...field} onText={(text) => setTyped({ text })} onChange={onChange} />;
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
      {ruleLabel(name)}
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
  const [setName, address] = [findRuleSet(rules), rulesAddress(rules)];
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
            {ownRules.value
              .filter((own) => own !== address)
              .map((own) => (
                <option key={own} value={own}>
                  my own: {nameRules(readAddress(own).state.rules)}
                </option>
              ))}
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
