import { h, render } from "preact";
import { Lab } from "./views/lab.tsx";

document.documentElement.classList.add("scripted");
render(h(Lab, null), document.getElementById("lab") ?? document.body);
