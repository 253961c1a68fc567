import type { JSX } from "preact";
import { VERSION } from "../../../support/version.ts";
import { formatAddress, VIEWS, type View } from "../address.ts";
import { isSimulating } from "../simulation.ts";
import { change, state } from "../state.ts";
import { CheckView } from "./check.tsx";
import { HandView } from "./hand.tsx";
import { LinkNotice, SetAsideNotice } from "./notices.tsx";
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
      <SetAsideNotice />
      <RulesBar />
      <nav aria-label="Views">
        {(Object.keys(SHOWN) as View[]).map((name) => (
          <Tab key={name} view={name} />
        ))}
      </nav>
      <Shown />
      <footer>
        Tjugoett {VERSION}. Everything is worked out on this device, and nothing is sent anywhere. The page's address
        holds your rules, your cards and your strategy chart, so you can bookmark it or share it.
      </footer>
    </main>
  );
}
