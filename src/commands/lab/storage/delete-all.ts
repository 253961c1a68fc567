// Deletes all that the lab has stored. Every open tab then starts afresh, or it would store its work again.

import { running } from "../simulation.ts";
import { clearSimulations, closeSimulations, removeSimulation } from "./simulations.ts";
import { clearWebStorage, closeWebStorage, onClearedElsewhere } from "./web-storage.ts";

async function startAfresh(deleteSimulations: () => Promise<void> | undefined): Promise<void> {
  closeWebStorage();
  closeSimulations();
  await deleteSimulations();
  location.replace(location.href.replace(/#.*/, ""));
}

export function deleteAll(): Promise<void> {
  clearWebStorage();
  return startAfresh(clearSimulations);
}

// This tab may have saved its running simulation once more before it heard.
onClearedElsewhere(() => startAfresh(() => running.value && removeSimulation(running.value.id)));
