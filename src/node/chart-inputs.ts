import type { UserFiles } from "../commands/options/user-files.ts";
import { USER_FILES } from "./user-files.ts";

/** The files on this machine, and a list that gains the path of each chart that options name among them. */
export function chartInputs(): { readonly files: UserFiles; readonly inputs: readonly string[] } {
  const inputs: string[] = [];
  const labelsFor: UserFiles["labelsFor"] = (paths) => {
    inputs.push(...paths);
    return USER_FILES.labelsFor(paths);
  };
  return { files: { ...USER_FILES, labelsFor }, inputs };
}
