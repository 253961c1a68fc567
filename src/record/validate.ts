import type { ZodMiniType } from "zod/mini";
import english from "zod/v4/locales/en.js";
import type { Rules } from "../game/rules.ts";
import { isChanged, RULE_NAMES } from "../notation/house-rules.ts";

/**
 * @returns The fields of a value that a schema names, in the schema's order.
 * @throws {Error} Naming the first field that is missing or wrong.
 */
export function validate<Shape>(schema: ZodMiniType<Shape>, value: unknown): Shape {
  const parsed = schema.safeParse(value, { error: english().localeError });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`${issue?.path.join(".")}: ${issue?.message.replace(/^Invalid input: /, "")}.`);
}

/** The rules that a format knows, or `undefined` if one that it does not know is in use. */
export function pickRules(names: readonly (keyof Rules)[], rules: Rules): object | undefined {
  if (RULE_NAMES.some((name) => !names.includes(name) && isChanged(name, rules))) return undefined;
  return Object.fromEntries(names.map((name) => [name, rules[name]]));
}

/**
 * The fields of a run that a format names, in its order. Checking the thousands of counts would cost a short sweep a
 * tenth of its time, so of the fields in `bulk` the named parts are taken as they are.
 */
export function pickFields(
  shape: Readonly<Record<string, ZodMiniType>>,
  bulk: Readonly<Record<string, object>>,
  run: object,
): object {
  const fields = Object.entries(shape).map(([name, schema]) => {
    const [value, parts] = [Reflect.get(run, name), bulk[name]];
    return [
      name,
      parts && value
        ? Object.fromEntries(Object.keys(parts).map((part) => [part, value[part]]))
        : validate(schema, value),
    ];
  });
  return Object.fromEntries(fields);
}
