import type { Rules } from "../game/rules.ts";
import { maxSeats } from "../game/seat-limit.ts";
import { createLineUp, type Player, seatStrategies } from "../strategy/line-up.ts";
import { at } from "../support/at.ts";
import { InputError, quote } from "../support/input-error.ts";
import { formatNumber, pluralise, sum } from "../support/numbers.ts";
import { checkLabels, type ListedStrategy, parseItems, resolveItems, type StrategyOption } from "./read-strategies.ts";
import type { UserFiles } from "./user-files.ts";

/** A strategy for each seat, such as `"8,15,mine.csv"`, `"19x21,15"` or `[8, 15, chart]`. */
export type LineUpOption = string | readonly StrategyOption[];

/** Who sits at the table. */
export interface SeatOptions {
  readonly player?: unknown;
  readonly seats?: number | string;
  readonly lineup?: LineUpOption | readonly LineUpOption[];
}

/** Matches a number of seats with one strategy, as in `19x21`. */
const COUNTED = /^(\d+)\s*[x×]\s*(.+)$/i;

function lineUpError(fault: string): InputError {
  return new InputError((named) => `${named("lineup")} ${fault}.`);
}

/** Splits the option into line-ups. An array is one line-up, unless each of its items is a line-up already. */
function splitRows(option: NonNullable<SeatOptions["lineup"]>): (readonly StrategyOption[])[] {
  const items: readonly (LineUpOption | StrategyOption)[] =
    typeof option === "string" ? [option] : Array.from<LineUpOption | StrategyOption>(option);
  const isLineUp = (item: unknown): item is LineUpOption =>
    Array.isArray(item) || (typeof item === "string" && (item.includes(",") || COUNTED.test(item)));
  if (items.length > 0 && items.every(isLineUp))
    return items.map((row) => (typeof row === "string" ? [row] : Array.from(row)));
  return [items as readonly StrategyOption[]];
}

/**
 * Reads the option `lineup`. A line-up of one seat is just its strategy.
 * @returns The grid's rows, each once, and the number of seats.
 * @throws {InputError} If `player` is given too, a seat has no strategy, or the numbers of seats differ or are too many.
 */
export function readLineUps(
  options: SeatOptions & Required<Pick<SeatOptions, "lineup">>,
  rules: Rules,
  files: UserFiles,
): { players: Player[]; seats: number } {
  if (options.player !== undefined) {
    throw new InputError(
      (named) => `Give ${named("player")} or ${named("lineup")}, not both: a line-up names each seat's strategy.`,
    );
  }
  // A value that sits on several seats is one strategy, labelled by its place among the values.
  const values = new Map<StrategyOption, ListedStrategy[]>();
  const seated = (part: StrategyOption): { seats: number; item: ListedStrategy } => {
    const [, seats = 1, value = part] = (typeof part === "string" && !files.isFile(part) && COUNTED.exec(part)) || [];
    if (typeof part === "string" && /^[\dx]+(\/[\dx]+)+$/.test(part) && !files.isFile(part)) {
      throw lineUpError(`takes commas between the seats: write ${part.replaceAll("/", ",")}`);
    }
    const items = values.get(value) ?? parseItems(value, values.size + 1, "player", rules, files, "lineup");
    if (typeof value !== "string" && typeof value !== "number") values.set(value, items);
    if (items.length !== 1 || Number(seats) < 1)
      throw lineUpError(`takes one strategy for each seat, as in 8,15,mine.csv or 19x21,15, not ${quote(part)}`);
    return { seats: Number(seats), item: at(items, 0) };
  };
  const partsOf = (value: StrategyOption): StrategyOption[] =>
    typeof value === "string" && !files.isFile(value) ? value.split(",").map((part) => part.trim()) : [value];
  const rows = splitRows(options.lineup).map((row) => row.flatMap(partsOf).map(seated));

  const sizes = [...new Set(rows.map((row) => sum(row.map(({ seats }) => seats))))];
  const [seats = 0] = sizes;
  if (seats === 0) throw lineUpError("needs a strategy for each seat, as in 8,15,mine.csv");
  if (sizes.length > 1) throw lineUpError(`needs the same number of seats each time, not ${sizes.join(" and ")}`);
  if (seats > 1 && seats > maxSeats(rules)) {
    throw lineUpError(
      `has ${formatNumber(seats)} seats, but these rules allow ${maxSeats(rules)}: with more, the pile could run out`,
    );
  }
  if (options.seats !== undefined && Number(options.seats) !== seats) {
    throw new InputError(
      (named) =>
        `${named("lineup")} has ${pluralise(seats, "seat")}, but ${named("seats")} is ${quote(options.seats)}. Leave out ${named("seats")}.`,
    );
  }

  const strategies = resolveItems(
    rows.flat().map(({ item }) => item),
    "player",
    rules,
    files,
    "lineup",
  );
  let next = 0;
  const lineUps = rows.map((row) =>
    createLineUp(row.map((part) => ({ seats: part.seats, strategy: at(strategies, next++) }))),
  );
  const distinct = [...new Map(lineUps.map((lineUp) => [JSON.stringify(lineUp), lineUp])).values()];
  checkLabels(distinct, "player");
  return { players: seats === 1 ? distinct.flatMap(seatStrategies) : distinct, seats };
}
