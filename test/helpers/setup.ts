// Runs before each test file.
import fc from "fast-check";
import { sized } from "./machine.ts";
import "./this-process.ts";

// Property tests draw the same cases on every run. SEED=n tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 21), numRuns: sized(50, 100) });
