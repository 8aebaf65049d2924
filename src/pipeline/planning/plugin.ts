/** The checks and the step with which work is held against its sources. */
import type { Plugin } from "../plugin.ts";
import { citations } from "./citations.ts";
import { sampleStep } from "./sample.ts";
import { spotCheck } from "./spot-check.ts";

export const planningPlugin: Plugin = { checks: [citations, spotCheck], steps: [sampleStep] };
