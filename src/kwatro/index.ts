export { DECK, type Getal, Kaart, type Kleur, type Vorm } from "./kaart.ts";
export { isLine, Lijn } from "./lijn.ts";
export { type LineOptions, lines } from "./lines.ts";
