// Each command declares here the files that it writes in a folder, with the signature by which each is recognised. A
// file that is not declared is taken for the user's. A signature must go on fitting what earlier versions wrote.

export const PAGE_FILE = "report.html";

/** Files by their paths in the folder, each with a pattern that the start of its text fits. */
export type Signatures = Readonly<Record<string, RegExp>>;

/** A CSV file is known by its whole header, in any locale, and with any quotes that a spreadsheet has added. */
export const csvSignature = (columns: string): RegExp =>
  new RegExp(`^\ufeff?"?${columns.replaceAll(",", '"?[,;]"?')}"?(\r?\n|$)`);

/** Release 0.1.0 named no generator, but its pages all have this icon and title. */
export const PAGE_SIGNATURE =
  /<meta name="generator" content="tjugoett\b|<link rel="icon" href="data:,">\n<title>(Partial: )?(Tjugoett|Kwatro)\b/;

/** Releases up to 0.2.0 did not sign their plots. Those are known by Vega's opening, our font and the colour of our ink. */
const OLD_SVG = /^<svg [^>]* class="marks"(?=.*"system-ui, ).*"#1d2126"/s;
const OLD_SPEC = /^\{"\$schema":"https:\/\/vega\.github\.io\/(?=.*"system-ui, ).*"#1d2126"/s;

export const plotSignatures = (...names: string[]): Signatures =>
  Object.fromEntries(
    names.flatMap((name) => [
      [`charts/${name}.svg`, new RegExp(`^<svg data-generator="tjugoett"|${OLD_SVG.source}`, "s")],
      [
        `charts/${name}.vl.json`,
        new RegExp(`"usermeta":\\s*\\{\\s*"generator":\\s*"tjugoett"|${OLD_SPEC.source}`, "s"),
      ],
    ]),
  );

export const CHART_SIGNATURE = csvSignature("hand(,\\d+(-\\d+|\\+)? cards)+");

/** The files of one command. */
export interface Output {
  readonly signatures: Signatures;
  /** Charts that people edit and play by. One stays in a folder until another takes its place. */
  readonly editable?: readonly string[];
  /** Finds those that a folder holds, where the signatures alone do not tell. */
  readonly find?: (folder: string) => string[];
  /** Says what stays behind in a folder when they are replaced, if anything does. */
  readonly describeLeftovers?: (folder: { readonly path: string; readonly location: string }) => string | undefined;
}

const outputs: Output[] = [];

export const declaredOutputs = (): readonly Output[] => outputs;

export function declareOutput(output: Output): Output {
  outputs.push(output);
  return output;
}

/** The locales to add copies of the CSV files for. */
export type Locales = readonly (string | undefined)[];

export function withLocaleCopies(names: readonly string[], locales: Locales): string[] {
  const sheets = names.filter((name) => name.endsWith(".csv"));
  return [
    ...names,
    ...locales.flatMap((locale) => (locale ? sheets.map((name) => name.replace(/csv$/, `${locale}.csv`)) : [])),
  ];
}

/** The paths of all of a command's files. */
export function fileNames({ signatures }: Output, ...locales: Locales): string[] {
  return withLocaleCopies(Object.keys(signatures), locales);
}
