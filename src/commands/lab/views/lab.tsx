import type { JSX } from "preact";
import { nameRules } from "../../../notation/house-rules.ts";
import { VERSION } from "../../../support/version.ts";
import { formatAddress, readAddress, VIEWS, type View } from "../address.ts";
import { isSimulating } from "../simulation.ts";
import { change, linkFaults, replaced, restoreReplaced, state } from "../state.ts";
import { CheckView } from "./check.tsx";
import { HandView } from "./hand.tsx";
import { OddsView } from "./odds.tsx";
import { PractiseView } from "./practise.tsx";
import { RulesBar } from "./rules-bar.tsx";
import { StrategyView } from "./strategy.tsx";

const SHOWN: Record<View, () => JSX.Element> = {
  odds: OddsView,
  hand: HandView,
  practise: PractiseView,
  strategy: StrategyView,
  check: CheckView,
};

/** More faults than this in one link are only counted. */
const MAX_FAULTS = 3;

function LinkNotice(): JSX.Element | null {
  const faults = linkFaults.value;
  if (faults.length === 0) return null;
  const dismiss = (): void => {
    linkFaults.value = [];
    change({});
  };
  return (
    <div class="warning" id="link-notice" role="alert">
      <strong>This link is damaged.</strong> These parts of it were left out, and have their defaults:
      <ul>
        {faults.slice(0, MAX_FAULTS).map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
        {faults.length > MAX_FAULTS && <li>and {faults.length - MAX_FAULTS} more</li>}
      </ul>
      <button type="button" onClick={dismiss}>
        OK
      </button>
    </div>
  );
}

function ReplacedNotice(): JSX.Element | null {
  const latest = replaced.value.at(-1);
  if (latest === undefined) return null;
  const { rules, chart, hand, seen } = readAddress(latest).state;
  const parts = [chart && "a chart", hand.length + seen.length > 0 && "cards", `the rules (${nameRules(rules)})`];
  const forget = (): void => {
    replaced.value = replaced.value.slice(0, -1);
  };
  return (
    <div class="warning row" id="replaced" role="status">
      Set aside for a link: {new Intl.ListFormat("en-GB").format(parts.filter((part) => typeof part === "string"))}.
      <button type="button" onClick={restoreReplaced}>
        Bring it back
      </button>
      <button type="button" onClick={forget}>
        Forget it
      </button>
    </div>
  );
}

function Tab({ view }: { view: View }): JSX.Element {
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    change({ view });
    scrollTo(0, 0);
  };
  return (
    <a
      href={formatAddress({ ...state.value, view })}
      aria-current={view === state.value.view ? "page" : undefined}
      onClick={open}
    >
      {VIEWS[view]}
    </a>
  );
}

export function Lab(): JSX.Element {
  const { view } = state.value;
  const Shown = SHOWN[view];
  return (
    <main class={`showing-${view}${isSimulating.value ? " simulating" : ""}`}>
      <header>
        <h1>Tjugoett lab</h1>
        <p class="lead">When to stand at Swedish twenty-one, by your own rules.</p>
      </header>
      <LinkNotice />
      <ReplacedNotice />
      <RulesBar />
      <nav aria-label="Views">
        {(Object.keys(SHOWN) as View[]).map((name) => (
          <Tab key={name} view={name} />
        ))}
      </nav>
      <Shown />
      <footer>
        Tjugoett {VERSION}. All is worked out on this device, and nothing is sent anywhere. The page's address holds
        your rules and your chart: bookmark it or share it.
      </footer>
    </main>
  );
}
