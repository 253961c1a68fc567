/**
 * Vitest turns each export into a getter on an object that V8 keeps as a hash table, so every call from one file to
 * another costs a search. This copies the values into plain properties, which is safe as no export is ever assigned
 * again. An object that is used as a prototype gets V8's fast layout back.
 */
const COPY_EXPORTS = `
;for (const [name, value] of Object.entries(__vite_ssr_exports__))
  Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });
Object.create(__vite_ssr_exports__).anything;`;

/** A Vite plugin that takes a fifth off the time that the solver and the readable game need under Vitest. */
export const quickImports = {
  name: "quick-imports",
  enforce: "post",
  transform: { filter: { id: /\/src\/.*\.tsx?$/ }, handler: (code) => ({ code: code + COPY_EXPORTS, map: null }) },
};
