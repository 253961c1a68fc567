// Bundles the command line and its worker. Node takes longer to find and link some hundreds of modules than most
// commands take to run. The library stays as separate modules. Bundles the pages' scripts too.
import fs from "node:fs";
import path from "node:path";
import { build } from "rolldown";

/** @type {(moduleIds: string[]) => string} */
function licencesOf(moduleIds) {
  const folders = new Set(moduleIds.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
  const texts = [...folders].sort().map((folder) => {
    const file = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence to pass on.`);
    return `${path.basename(folder)}\n\n${fs.readFileSync(path.join(folder, file), "utf8")}`;
  });
  return texts.join("\n\n");
}

/**
 * Writes an entry point and all that it imports as one file, with the licences of the packages in it beside it.
 * @param {string} root The package's folder.
 * @param {string} entry Its path there.
 * @param {string} name The file's path under dist/.
 */
export async function bundle(root, entry, name) {
  const file = path.join(root, "dist", name);
  const { output } = await build({
    cwd: root,
    input: entry,
    platform: "node",
    output: { file, format: name.endsWith(".cjs") ? "cjs" : "esm", comments: false },
  });
  const licences = licencesOf(output[0].moduleIds);
  if (licences !== "") fs.writeFileSync(`${file}.LICENSE.txt`, licences);
}

/**
 * Gives a script for browsers as one text. The licences of the packages in it head it, since pages get passed on.
 * @param {string} root The package's folder.
 * @param {string} source Its path there.
 */
export async function browserScript(root, source) {
  const { output } = await build({ cwd: root, input: source, write: false, output: { format: "iife", minify: true } });
  const [{ code, moduleIds }] = output;
  const licences = licencesOf(moduleIds);
  return licences === "" ? code : `/* ${licences}*/\n${code}`;
}
