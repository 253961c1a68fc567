import type { ZodMiniType } from "zod/mini";
import english from "zod/v4/locales/en.js";

/**
 * @returns The fields of a value that a schema names, in the schema's order.
 * @throws {Error} Naming the first field that is missing or wrong.
 */
export function shaped<Shape>(schema: ZodMiniType<Shape>, value: unknown): Shape {
  const parsed = schema.safeParse(value, { error: english().localeError });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`${issue?.path.join(".")}: ${issue?.message.replace(/^Invalid input: /, "")}.`);
}
