// The steps that bring a stored file up to the newest format. Step n takes format n to format n + 1, so the newest format
// is one more than the number of steps. A released step never changes. It checks nothing: the schema does that afterwards.

type Json = Record<string, unknown>;

export type Upgrade = (json: Json) => Json;

/** What a rule was in a file that left it out. Run format 3 and study format 2 left out any rule that had this value. */
const UNSTATED_RULES = {
  decks: 1,
  ace: 14,
  courts: [11, 12, 13],
  ties: "dealer",
  fiveCards: "player",
  dealerMinCards: 2,
  carryPile: false,
  twoAces: "none",
  fixedAce: false,
  pack: 52,
};

const isObject = (value: unknown): value is Json => typeof value === "object" && value !== null;

function withEveryRule(holder: Json): Json {
  return isObject(holder.rules) ? { ...holder, rules: { ...UNSTATED_RULES, ...holder.rules } } : holder;
}

/** The step to a format that could only say more. */
const unchanged: Upgrade = (json) => json;

export const RUN_UPGRADES: readonly Upgrade[] = [
  // Format 2 has three more rules, line-ups and settling.
  unchanged,
  // Format 3 has counters.
  unchanged,
  // Format 4 spells out every rule, lets a sweep go on across versions of the random streams, and counts reshuffles.
  (run) => {
    const uncounted = (tally: unknown): unknown => (isObject(tally) ? { ...tally, seatReshuffles: null } : tally);
    return {
      ...withEveryRule(run),
      earlierStreams: [],
      tally: uncounted(run.tally),
      shortBlock: uncounted(run.shortBlock),
    };
  },
];

export const STUDY_UPGRADES: readonly Upgrade[] = [
  // Format 2 has counters.
  unchanged,
  // Format 3 spells out every rule, and gives each part its own seed and tolerance. The streams are left to the runs.
  ({ sweep, parts, ...study }) => {
    const { seed, tolerance }: Json = isObject(sweep) ? sweep : {};
    const upgradePart = (part: unknown): unknown =>
      isObject(part) ? { ...withEveryRule(part), seed, tolerance } : part;
    return { ...study, parts: Array.isArray(parts) ? parts.map(upgradePart) : parts };
  },
];
