import { stringify } from "#csv-stringify";
import { InputError, printable, quote } from "../support/input-error.ts";

/** The text of some files, by their paths within a folder. */
export type Files = Readonly<Record<string, string>>;

/** What a column holds: text, numbers that are written as they are, or fractions that are written to 12 decimals. */
export type ColumnKind = "label" | "count" | "rate";

/** The contents of a CSV file. */
export interface Sheet<Row> {
  /** The file's name without `.csv`. */
  readonly name: string;
  /** The columns, in order. */
  readonly columns: { readonly [Column in keyof Row]?: ColumnKind };
  /** The rows. A `null` leaves its field empty. */
  readonly rows: readonly Row[];
}

const DECIMALS = 12;

/** Tells whether a text names a locale whose way of writing numbers is known. */
export function isLocale(tag: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

/** Finds the main language of a country, such as `da` for `dk`. */
function mainLanguage(country: string): string | undefined {
  if (!/^[a-z]{2}$/i.test(country)) return undefined;
  const isCountry = new Intl.DisplayNames("en", { type: "region", fallback: "none" }).of(country.toUpperCase());
  const { language } = new Intl.Locale(`und-${country}`).maximize();
  return isCountry && isLocale(language) ? language : undefined;
}

/**
 * Reads the option `locale`, and gives its standard name. `sv_SE` is read as `sv-SE`.
 * @throws {InputError} If there is no such locale.
 */
export function parseLocale(value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  const tag = String(value).replace("_", "-");
  if (isLocale(tag)) return Intl.getCanonicalLocales(tag)[0];
  const language = mainLanguage(tag);
  const hint = language ? ` If that is a country, its language is ${language}.` : "";
  throw new InputError(
    (named) => `${named("locale")} must be a language code such as sv, nl or de-CH, not ${quote(value)}.${hint}`,
  );
}

/**
 * Writes a sheet as RFC 4180, or as a locale's Excel expects it: with a byte-order mark, and with semicolons wherever
 * the comma is the decimal sign, and in Switzerland and Liechtenstein. A label that a spreadsheet would run as a formula
 * gets an apostrophe in front.
 */
export function csvText<Row extends object>(sheet: Sheet<Row>, locale?: string): string {
  const decimalComma = locale !== undefined && (0.5).toLocaleString(locale, { numberingSystem: "latn" }).includes(",");
  const isSwiss = locale !== undefined && ["CH", "LI"].includes(new Intl.Locale(locale).maximize().region ?? "");
  const kinds: Readonly<Record<string, ColumnKind | undefined>> = sheet.columns;
  const figure = (value: number, kind: ColumnKind | undefined): string => {
    const text = kind === "rate" ? value.toFixed(DECIMALS).replace(/^-(?=[0.]+$)/, "") : String(value);
    return decimalComma ? text.replace(".", ",") : text;
  };
  const delimiter = decimalComma || isSwiss ? ";" : ",";
  const columns = Object.keys(kinds);
  const rows = sheet.rows.map((row) => columns.map((column) => Reflect.get(row, column)));
  return stringify([columns, ...rows], {
    delimiter,
    record_delimiter: "windows",
    bom: locale !== undefined,
    escape_formulas: true,
    cast: {
      string: printable,
      boolean: String,
      number: (value, { index }) => figure(value, kinds[columns[index] ?? ""]),
    },
  });
}

/** Gives a sheet as `NAME.csv`, and also as `NAME.LOCALE.csv` if a locale is given. */
export function csvFiles<Row extends object>(sheet: Sheet<Row>, locale?: string): Files {
  const plain = { [`${sheet.name}.csv`]: csvText(sheet) };
  return locale === undefined ? plain : { ...plain, [`${sheet.name}.${locale}.csv`]: csvText(sheet, locale) };
}
