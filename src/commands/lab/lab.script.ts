import { h, render } from "preact";
import { openStoredSimulations } from "./simulation.ts";
import { Lab } from "./views/lab.tsx";

document.documentElement.classList.add("scripted");
render(h(Lab, null), document.getElementById("lab") ?? document.body);
void openStoredSimulations();
