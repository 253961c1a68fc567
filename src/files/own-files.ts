import fs from "node:fs";
import path from "node:path";
import { isLocale } from "./csv.ts";
import { undrafted } from "./write.ts";

const DOCUMENTS = ["run.json", "report.html", "PARTIAL.txt"];

const SHEETS = ["sweep", "contenders", "seats", "exact", "dealer", "best-chart", "lines", "odds"];

const CHARTS = ["heatmap", "contenders", "accuracy", "seats", "row", "column", "dealer", "kinds", "odds"];

function isOwnSheet(name: string): boolean {
  const [, sheet = "", locale] = /^([^.]+)(?:\.([^.]+))?\.csv$/.exec(name) ?? [];
  return SHEETS.includes(sheet) && (locale === undefined || isLocale(locale));
}

function isOwnChart(name: string): boolean {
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
  const charts = namesIn(path.join(folder, "charts")).filter((name) => isOwnChart(undrafted(name)));
  return [...top, ...charts.map((name) => `charts/${name}`)];
}

/**
 * @param folder A run's folder.
 * @returns The locales that it holds copies of the CSV files for.
 */
export function localesIn(folder: string): string[] {
  return [...new Set(ownFiles(folder).flatMap((name) => /^\w+\.([^.]+)\.csv$/.exec(name)?.slice(1) ?? []))];
}
