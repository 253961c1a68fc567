// What the lab says about links and storage, above every view. A notice can be folded to one line, and stays where it is.

import type { JSX } from "preact";
import { nameRules } from "../../../notation/house-rules.ts";
import { joinPhrases } from "../../../output/naming.ts";
import { pluralise } from "../../../support/numbers.ts";
import { readAddress } from "../address.ts";
import { bringBack, isCellLinked, isCellOffered, linkFaults, linksFollowed } from "../state.ts";
import { unkept, unreadable } from "../storage/records.ts";
import { describeOrigin, forget, type SetAside, setAside } from "../storage/work.ts";

/** More faults than this in one notice are only counted. */
const MAX_FAULTS = 3;

function FaultList({ faults }: { faults: readonly string[] }): JSX.Element {
  return (
    <ul>
      {faults.slice(0, MAX_FAULTS).map((fault, place) => (
        <li key={place}>{fault}</li>
      ))}
      {faults.length > MAX_FAULTS && <li>and {faults.length - MAX_FAULTS} more</li>}
    </ul>
  );
}

function UnkeptNotice(): JSX.Element | null {
  if (unkept.value.length === 0) return null;
  return (
    <details class="warning" id="unkept" open>
      <summary>The lab cannot keep your work</summary>
      <p role="alert" class="why">
        This browser's storage is switched off or full, so what you do now may be lost when you close or reload the
        page. A bookmark keeps your rules, chart and cards. To keep a simulation, download its run.json.
      </p>
    </details>
  );
}

function UnreadableNotice(): JSX.Element | null {
  if (unreadable.value.length === 0) return null;
  return (
    <details class="warning" id="unreadable" open>
      <summary>Some stored work cannot be opened</summary>
      <div role="alert">
        It is left as it is:
        <FaultList faults={unreadable.value} />
      </div>
    </details>
  );
}

function LinkNotice(): JSX.Element | null {
  const faults = linkFaults.value;
  if (faults.length === 0) return null;
  return (
    <details class="warning" id="link-notice" open>
      <summary>This link is damaged</summary>
      <div role="alert">
        These parts of it were left out, and have their defaults:
        <FaultList faults={faults} />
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

function SetAsideNotice(): JSX.Element | null {
  if (setAside.value.length === 0) return null;
  return (
    <details class="warning" id="set-aside" open>
      <summary>Set aside for a link or another tab</summary>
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

export function Notices(): JSX.Element {
  const goToCell = (): void => {
    isCellLinked.value = true;
  };
  // The key unfolds the notices for each new link.
  return (
    <div key={linksFollowed.value}>
      <UnkeptNotice />
      <UnreadableNotice />
      <LinkNotice />
      <SetAsideNotice />
      {isCellOffered.value && (
        <button type="button" class="link" onClick={goToCell}>
          Go to the cell that the link names
        </button>
      )}
    </div>
  );
}
