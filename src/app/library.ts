/** The library: `import { run } from "gatecrew"`. docs/library.md shows it in use. */
export * as Effect from "effect/Effect";
export * as Schema from "effect/Schema";
export type { Attempt } from "../backends/backend.ts";
export type { AgentContext, AgentFunction } from "../backends/function.ts";
export { defineStep, type Step } from "../backends/step.ts";
export { defineTool, type Tool, ToolError, type ToolResult } from "../backends/tool.ts";
export {
  type CheckContext,
  type CheckOutcome,
  type CheckType,
  defineCheck,
} from "../gates/check-type.ts";
export { reportText } from "../gates/failure-text.ts";
export type { Plugin } from "../pipeline/plugin.ts";
export { CannotJudge, UsageError } from "../protocol/errors.ts";
export type { TimedEvent } from "../protocol/events.ts";
export type { Claim, ContextPack } from "../protocol/messages.ts";
export type { Proof, Requirement, StandingResult } from "../protocol/requirement.ts";
export type { RoleSummary, RunSummary, TaskSummary } from "../protocol/run-summary.ts";
export type { Failure, Finding, GateReport, Receipt, Verdict } from "../protocol/verdict.ts";
export type { CheckOptions } from "./check-gate.ts";
export { check, run, runEffect } from "./library-calls.ts";
export type { PipelineDefinition, RunOptions } from "./run-program.ts";
