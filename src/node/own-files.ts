import fs from "node:fs";
import path from "node:path";
import { isLocale } from "../notation/csv.ts";
import { undrafted } from "./write.ts";

const DOCUMENTS = ["run.json", "report.html", "PARTIAL.txt"];

/** Each CSV file's first column. */
const SHEETS = new Map([
  ["sweep", "player"],
  ["contenders", "player"],
  ["seats", "player"],
  ["exact", "player"],
  ["dealer", "dealer"],
  ["best-chart", "hand"],
  ["lines", "card1"],
  ["odds", "cards"],
]);

const SHEET_NAME = /^([^./]+)(?:\.([^.]+))?\.csv$/;

const CHARTS = ["heatmap", "contenders", "accuracy", "seats", "row", "column", "dealer", "kinds", "odds"];

function isOwnSheet(name: string): boolean {
  const [, sheet = "", locale] = SHEET_NAME.exec(name) ?? [];
  return SHEETS.has(sheet) && (locale === undefined || isLocale(locale));
}

function isOwnPlot(name: string): boolean {
  return CHARTS.some((chart) => name === `${chart}.svg` || name === `${chart}.vl.json`);
}

function namesIn(folder: string): string[] {
  return fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder).sort() : [];
}

/**
 * Finds the files that a command of ours may have written. Nothing else in a folder is ever replaced or removed.
 * @param folder A folder.
 * @returns Their paths within it, with the drafts of a killed process.
 */
export function ownFiles(folder: string): string[] {
  const top = namesIn(folder).filter((name) => DOCUMENTS.includes(undrafted(name)) || isOwnSheet(undrafted(name)));
  const charts = namesIn(path.join(folder, "charts")).filter((name) => isOwnPlot(undrafted(name)));
  return [...top, ...charts.map((name) => `charts/${name}`)];
}

/**
 * @param folder A run's folder.
 * @returns The locales that it holds copies of the CSV files for.
 */
export function localesIn(folder: string): string[] {
  const ours = ownFiles(folder).filter((name) => !isLookalike(folder, name));
  return [...new Set(ours.flatMap((name) => SHEET_NAME.exec(name)?.[2] ?? []))];
}

/**
 * Tells a user's file from ours of the same name. A dealer's chart may well be called `dealer.csv`, and `sweep.bak.csv`
 * is more likely a backup than a copy for Bashkir, which would have a byte-order mark.
 * @param folder A folder.
 * @param name One of its {@link ownFiles}.
 * @returns Whether it is a CSV file that does not start as ours does.
 */
export function isLookalike(folder: string, name: string): boolean {
  const [, sheet = "", locale] = SHEET_NAME.exec(name) ?? [];
  const firstColumn = SHEETS.get(sheet);
  if (firstColumn === undefined) return false;
  const text = fs.readFileSync(path.join(folder, name), "utf8");
  return text !== "" && !new RegExp(`^\ufeff${locale ? "" : "?"}"?${firstColumn}"?[,;]`).test(text);
}

/**
 * @param folder A folder that a run has just been written to.
 * @param written That run's files.
 * @returns What is left of an earlier run. A best chart stays until another takes its place, since people edit it and
 * play by it.
 */
export function leftovers(folder: string, written: readonly string[]): string[] {
  const stays = (name: string): boolean => name.startsWith("best-chart.") && !written.includes("best-chart.csv");
  return ownFiles(folder).filter((name) => !(written.includes(name) || stays(name) || isLookalike(folder, name)));
}
