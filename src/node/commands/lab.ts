import path from "node:path";
import { parseLocale } from "../../notation/csv.ts";
import { labPage } from "../../web/lab/lab-page.ts";
import { commandFileNames, LAB_FILE } from "../file-names.ts";
import { type Destination, type FolderOptions, inNewFolder } from "../folder.ts";
import { offlinePage } from "../offline-page.ts";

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

/** @throws {InputError} For a locale or a folder that will not do. */
export async function labCommand(options: Destination): Promise<LabResult> {
  const html = offlinePage(labPage({ locale: parseLocale(options.locale) }));
  return inNewFolder(options, async (folder) => {
    folder?.checkRoomFor(commandFileNames("lab"));
    await folder?.replace({ [LAB_FILE]: html });
    return { html, file: folder ? path.join(folder.path, LAB_FILE) : null, folder: folder?.path ?? null };
  });
}
