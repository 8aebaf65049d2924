/** Chooses the checks of a starter gate from the commands that a project really has. */

import { isTest, testFiles } from "../../gates/checks/test-paths.ts";
import { matcher } from "../../workspace/globs.ts";
import type { Project } from "../project/detect.ts";
import { codeFiles, type Purpose } from "../project/layout.ts";

const presets = ["small", "medium", "large"] as const;
export type Preset = (typeof presets)[number];

interface StarterCheck {
  readonly comment?: string;
  readonly spec: {
    readonly name: string;
    readonly type: string;
    readonly priority?: "P2";
    readonly needs?: ReadonlyArray<string>;
    readonly params: Readonly<Record<string, unknown>>;
  };
}

interface Slot {
  readonly name: string;
  readonly purpose: Purpose;
  readonly from: Preset;
  readonly seconds: number;
}

const slots: ReadonlyArray<Slot> = [
  { name: "tests", purpose: "test", from: "small", seconds: 600 },
  { name: "lint", purpose: "lint", from: "small", seconds: 300 },
  { name: "formatting", purpose: "format", from: "small", seconds: 120 },
  { name: "interfaces", purpose: "types", from: "medium", seconds: 300 },
  { name: "build", purpose: "build", from: "medium", seconds: 600 },
  { name: "integration", purpose: "integration", from: "medium", seconds: 900 },
  { name: "end-to-end", purpose: "e2e", from: "large", seconds: 1800 },
  { name: "performance", purpose: "performance", from: "large", seconds: 1800 },
  { name: "dependency audit", purpose: "audit", from: "large", seconds: 120 },
];

/** Globs for Gatecrew's own `interface` check, where the project passes it today. */
export interface Agreement {
  readonly declares: ReadonlyArray<string>;
  readonly uses: ReadonlyArray<string>;
}

const checkFor = (
  slot: Slot,
  project: Project,
  agreement?: Agreement,
): StarterCheck | undefined => {
  const { name, purpose, seconds: timeout } = slot;
  const { suite, commands, caches } = project;
  const cmd = commands[purpose] ?? (purpose === "audit" ? project.audit : undefined);
  if (purpose === "test" && suite !== undefined) {
    const comment = "The project's own test runner, made to report on each test.";
    return { comment, spec: { name, type: "tests", params: { ...suite, timeout } } };
  }
  if (cmd === undefined) {
    if (purpose !== "types" || agreement === undefined) return undefined;
    const comment = "What the tests import and call is what the source declares.";
    return { comment, spec: { name, type: "interface", params: { ...agreement, timeout } } };
  }
  const head = { name, type: "command" };
  const params = { cmd, timeout, ...(caches.length > 0 && { cache: [...caches] }) };
  if (purpose === "format") {
    return { comment: "P2 only warns.", spec: { ...head, priority: "P2", params } };
  }
  if (purpose === "audit") {
    const online = { ...params, network: true };
    if (commands.audit !== undefined) return { spec: { ...head, params: online } };
    const comment = "It warns, as advisories come without any change. Remove P2 to make it bind.";
    return { comment, spec: { ...head, priority: "P2", params: online } };
  }
  const isHeavy = timeout > 600 && commands.test !== undefined;
  return { spec: { ...head, ...(isHeavy && { needs: ["tests"] }), params } };
};

export interface Choice {
  readonly checks: ReadonlyArray<StarterCheck>;
  /** The names of the preset's checks for which the project has no command. */
  readonly missing: ReadonlyArray<string>;
}

export const chooseChecks = (project: Project, preset: Preset, agreement?: Agreement): Choice => {
  const tried = slots
    .filter(({ from }) => presets.indexOf(from) <= presets.indexOf(preset))
    .map((slot) => ({ name: slot.name, check: checkFor(slot, project, agreement) }));
  return {
    checks: tried.flatMap(({ check }) => check ?? []),
    missing: tried.filter(({ check }) => check === undefined).map(({ name }) => name),
  };
};

/** A file that the suite is all but sure to run, so that breaking it shows the gate can fail. */
export const runningTestFile = ({ files, suite }: Project): string | undefined => {
  const candidates = files.paths.filter(
    (path) =>
      isTest(path) &&
      matcher(codeFiles)(path) &&
      !/e2e|integration|fixture|helper|example|conftest|-d\.ts$/.test(path) &&
      /\b(?:test|it)\(|def test/.test(files.text(path)),
  );
  return (
    suite &&
    (candidates.find((path) => suite.cmd.includes(path)) ??
      candidates.find(matcher([testFiles])) ??
      candidates[0])
  );
};
