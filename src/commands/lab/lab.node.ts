import path from "node:path";
import { type Destination, FOLDER_OPTIONS, Folder, type FolderOptions } from "../../node/folder.ts";
import { withNoticeOption } from "../../node/local-files.ts";
import { offlinePage } from "../../node/offline-page.ts";
import { LAB_FILE } from "../../node/outputs.ts";
import { parseLocale } from "../../notation/csv.ts";
import { labPage } from "./lab-page.ts";

/** Where to write the lab. With `locale`, the page also offers its CSV files for that locale. */
export type LabOptions = FolderOptions;

/** What `lab` returns. */
export interface LabResult {
  /** The whole page. */
  readonly html: string;
  /** The path of `lab.html`, if it was written. */
  readonly file: string | null;
  readonly folder: string | null;
}

/** Makes the lab, and writes it if a folder is asked for. */
export async function labCommand(options: Destination): Promise<LabResult> {
  const html = offlinePage(labPage({ locale: parseLocale(options.locale) }));
  const folder = Folder.forNew("lab", options);
  await folder?.replace({ [LAB_FILE]: html });
  return { html, file: folder ? path.join(folder.path, LAB_FILE) : null, folder: folder?.path ?? null };
}

/**
 * Makes the lab: one page that works offline, and answers for any rules in a browser.
 * @param options Where to write `lab.html`. It is written only if `out` is given.
 * @returns The page's text, and where it was written.
 * @throws {InputError} For a locale or a folder that will not do.
 */
export async function lab(options: LabOptions = {}): Promise<LabResult> {
  return withNoticeOption(options, FOLDER_OPTIONS, (valid) => labCommand(valid));
}
