// Runs before each test file.
import fc from "fast-check";
import "./this-process.ts";

// Property tests draw the same cases on every run. SEED=n tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 21) });
