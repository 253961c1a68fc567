// What the lab says about links, above every view. A notice can be folded to one line, and stays where it is.

import type { JSX } from "preact";
import { nameRules } from "../../../notation/house-rules.ts";
import { joinPhrases } from "../../../output/naming.ts";
import { pluralise } from "../../../support/numbers.ts";
import { readAddress } from "../address.ts";
import { bringBack, describeOrigin, forget, linkFaults, type SetAside, setAside } from "../state.ts";

/** More faults than this in one link are only counted. */
const MAX_FAULTS = 3;

export function LinkNotice(): JSX.Element | null {
  const faults = linkFaults.value;
  if (faults.length === 0) return null;
  return (
    <details class="warning" id="link-notice" open>
      <summary>This link is damaged</summary>
      <div role="alert">
        These parts of it were left out, and have their defaults:
        <ul>
          {faults.slice(0, MAX_FAULTS).map((fault) => (
            <li key={fault}>{fault}</li>
          ))}
          {faults.length > MAX_FAULTS && <li>and {faults.length - MAX_FAULTS} more</li>}
        </ul>
      </div>
    </details>
  );
}

function describeContents({ address }: SetAside): string {
  const { rules, chart, hand, seen } = readAddress(address).state;
  const parts = [
    chart && "a strategy chart",
    hand.length > 0 && `the hand ${hand.join(" ")}`,
    seen.length > 0 && pluralise(seen.length, "seen card"),
    `the rules (${nameRules(rules)})`,
  ];
  return joinPhrases(
    parts.filter((part) => typeof part === "string"),
    "and",
  );
}

export function SetAsideNotice(): JSX.Element | null {
  if (setAside.value.length === 0) return null;
  return (
    <details class="warning" id="replaced" open>
      <summary>Set aside for a link</summary>
      <div aria-live="polite">
        {setAside.value.map((work, place) => (
          <div class={work.isForgotten ? "row set-aside forgotten" : "row set-aside"} key={place}>
            <p>
              <strong>
                Work {work.number}, {describeOrigin(work)}:
              </strong>{" "}
              {describeContents(work)}.
            </p>
            <button type="button" onClick={() => bringBack(work)}>
              Bring it back
            </button>
            <button type="button" aria-disabled={work.isForgotten} onClick={() => forget(work)}>
              {work.isForgotten ? "Forgotten" : "Forget it"}
            </button>
          </div>
        ))}
      </div>
    </details>
  );
}
