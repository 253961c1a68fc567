import fs from "node:fs";
import path from "node:path";
import { scratch } from "./cli.ts";

/** Writes files, given by their paths and text, and gives the folder. */
export function folderWith(files, folder = scratch()) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** Every file under a folder, by its path and text. */
export function contentsOf(folder) {
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    names.map((name) => [name.replaceAll(path.sep, "/"), fs.readFileSync(path.join(folder, name), "utf8")]),
  );
}
