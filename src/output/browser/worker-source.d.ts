/** The build bundles each `NAME.worker.ts` into text, so that neither a bundler nor a page needs a second file for it. */
declare module "#browser/*.worker.js" {
  export const SOURCE: string;
}
