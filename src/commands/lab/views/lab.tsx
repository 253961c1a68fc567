import type { JSX } from "preact";
import { VERSION } from "../../../support/version.ts";
import { formatAddress, VIEWS, type View } from "../address.ts";
import { isSimulating } from "../simulation.ts";
import { change, state } from "../state.ts";
import { deleteAll } from "../storage/delete-all.ts";
import { unkept } from "../storage/records.ts";
import { CheckView } from "./check.tsx";
import { HandView } from "./hand.tsx";
import { Notices } from "./notices.tsx";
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

const DELETE_ALL =
  "Delete all that the lab keeps in this browser, also in other tabs: your rules, strategy charts, cards, practice " +
  "counts and simulations? This cannot be undone.";

function Footer(): JSX.Element {
  return (
    <footer>
      Tjugoett {VERSION}. Everything is worked out on this device, and nothing is sent anywhere. The page's address
      holds your rules, your cards and your strategy chart, so you can bookmark it or share it.{" "}
      {unkept.value.length > 0 ? "This browser cannot keep your work." : "This browser keeps your work for next time."}{" "}
      <button type="button" class="link" onClick={() => confirm(DELETE_ALL) && deleteAll()}>
        Delete all my work
      </button>
    </footer>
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
      <Notices />
      <RulesBar />
      <nav aria-label="Views">
        {(Object.keys(SHOWN) as View[]).map((name) => (
          <Tab key={name} view={name} />
        ))}
      </nav>
      <Shown />
      <Footer />
    </main>
  );
}
