import { h, render } from "preact";
import { ignoreDoubleTaps } from "./double-tap.ts";
import { keepPlace } from "./place.ts";
import { openStoredSimulations } from "./simulation.ts";
import { Lab } from "./views/lab.tsx";

document.documentElement.classList.add("scripted");
render(h(Lab, null), document.getElementById("lab") ?? document.body);
ignoreDoubleTaps();
keepPlace();
void openStoredSimulations();
