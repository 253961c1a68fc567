// The readers of options, with this machine's files.

import { USER_FILES } from "../../src/node/local-files.ts";
import * as rules from "../../src/options/read-rules.ts";
import * as strategies from "../../src/options/read-strategies.ts";
import * as grid from "../../src/runs/plan-options.ts";
import * as plan from "../../src/runs/plan-options.ts";

export const readGrid = (options) => grid.readGrid(options, USER_FILES);
export const readPlan = (options) => plan.readPlan(options, USER_FILES);
export const readRules = (option) => rules.readRules(option, USER_FILES);
export const readStrategies = (list, side, under) => strategies.readStrategies(list, side, under, USER_FILES);
export const readStrategy = (value, side, under) => strategies.readStrategy(value, side, under, USER_FILES);
