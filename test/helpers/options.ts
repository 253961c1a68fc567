// The readers of options, with this machine's files.
import * as grid from "../../src/commands/options/grid.ts";
import * as plan from "../../src/commands/options/plan.ts";
import * as rules from "../../src/commands/options/rules.ts";
import * as strategies from "../../src/commands/options/strategies.ts";
import { USER_FILES } from "../../src/node/user-files.ts";

export const readGrid = (options) => grid.readGrid(options, USER_FILES);
export const readPlan = (options) => plan.readPlan(options, USER_FILES);
export const readRules = (option) => rules.readRules(option, USER_FILES);
export const readStrategies = (list, side, under) => strategies.readStrategies(list, side, under, USER_FILES);
export const readStrategy = (value, side, under) => strategies.readStrategy(value, side, under, USER_FILES);
