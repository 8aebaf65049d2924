/** A Node project's commands, from the scripts of its `package.json` and of its workspaces. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { parseData, valueAt } from "../../gates/checks/data-file.ts";
import { UsageError } from "../../protocol/errors.ts";
import { foldersAbove, matcher } from "../../workspace/globs.ts";
import { shellWord } from "../../workspace/printed-command.ts";
import { byPurpose, type Files, inTurn, namesFor, type Purpose, type Toolchain } from "./layout.ts";
import { reporting } from "./runners.ts";

const Strings = Schema.Array(Schema.String);
const Table = Schema.optionalWith(Schema.Record({ key: Schema.String, value: Schema.String }), {
  default: () => ({}),
});
const Manifest = Schema.Struct({
  scripts: Table,
  dependencies: Table,
  devDependencies: Table,
  packageManager: Schema.optional(Schema.String),
  workspaces: Schema.optional(
    Schema.Union(Strings, Schema.Struct({ packages: Schema.optional(Strings) })),
  ),
});
type Manifest = typeof Manifest.Type;
type Scripts = Manifest["scripts"];

/** Throws a UsageError. */
const manifestIn = (files: Files, folder: string): Manifest => {
  const path = join(folder, "package.json");
  return Either.getOrThrowWith(
    Schema.decodeEither(Schema.parseJson(Manifest))(files.text(path) || "{}"),
    ({ message }) => {
      const problem = message.split("\n").at(-1)?.replace(/^\W+/, "");
      return new UsageError({ message: `${path} is not valid: ${problem}` });
    },
  );
};

const launcher = /^(?:npx|npm exec|(?:pnpm|yarn)(?: exec)?)\s+(?:--\s+)?(?=vitest|jest|mocha)/;
const callsScript =
  /^(?:p?npm|yarn|node --run)(?: -s| --silent| run| run-script)* (\S+)(?: --(?= ))?(.*)$/;
const callsMany = /^(?:run-[sp]|npm-run-all2?) (.*)$/;
const inEveryPackage = /\s(?:-ws|--workspaces?|-w|-r|--recursive|--filter)\b|^yarn workspaces?\b/;

/** A command as the programs that it comes down to, with the scripts that it calls written out. */
const stepsOf = (command: string, scripts: Scripts, depth = 0): Array<string> =>
  // A && between quotes belongs to another shell.
  command.split(/&&(?=(?:[^"']|"[^"]*"|'[^']*')*$)/).flatMap((written) => {
    const step = written.trim();
    if (step === "" || depth > 8) return [];
    const called = (name: string, rest = ""): Array<string> =>
      [scripts[`pre${name}`] ?? "", `${scripts[name]}${rest}`].flatMap((each) =>
        stepsOf(each, scripts, depth + 1),
      );
    const patterns = callsMany.exec(step)?.[1]?.replace(/["']/g, "").split(/\s+/);
    if (patterns !== undefined) {
      return patterns
        .flatMap((it) => Object.keys(scripts).filter(matcher([it])))
        .flatMap((name) => called(name));
    }
    const [, name = "", rest] = callsScript.exec(step) ?? [];
    if (inEveryPackage.test(step) && name !== "") return [step];
    return Object.hasOwn(scripts, name) ? called(name, rest) : [step.replace(launcher, "")];
  });

const program = (names: string): RegExp => new RegExp(`^(?:npx )?(?:${names})(?:\\s|$)`);
const styles: ReadonlyArray<readonly [Purpose, RegExp]> = [
  ["format", program("prettier|biome format|dprint|oxfmt")],
  ["lint", program("eslint|xo|(?:semi)?standard|biome|oxlint|jshint|tslint|stylelint|knip")],
  ["types", program("(?:vue-)?tsc .*--noEmit|tsd|tstyche|flow")],
];
const styleOf = (step: string): Purpose | undefined => styles.find(([, it]) => it.test(step))?.[0];

/** Linters are left out: they would keep the tests from running while the work is half done. */
const suitesIn = (steps: ReadonlyArray<string>): Array<string> => {
  const rest = steps.filter((step) => styleOf(step) === undefined);
  return rest.flatMap((step, at) => {
    const command = reporting(step);
    const preparation = rest.slice(0, at).filter((earlier) => reporting(earlier) === undefined);
    return command === undefined ? [] : [...preparation, command].join(" && ");
  });
};

/** `node test.js` is a run of node:test if that file imports it. */
const withTestFlag = (step: string, files: Files, folder: string): string => {
  const file = /^node (\S+)$/.exec(step)?.[1];
  const isTest = file !== undefined && files.text(join(folder, file)).includes("node:test");
  return isTest ? `node --test ${file}` : step;
};

/** A formatter that rewrites files cannot fail, so it is asked to check them instead. */
const checking = (step: string): string | undefined => {
  const plain = step.replace(/\s(?:--write|-w)(?=\s|$)/, "");
  if (/\s(?:--check|-c|-l|--list-different|check)(?:\s|$)|biome format/.test(plain)) return plain;
  return /^(?:npx )?prettier /.test(plain)
    ? plain.replace("prettier", "prettier --check")
    : undefined;
};

const commandFor = (purpose: Purpose, scripts: Scripts, manager: string): string | undefined => {
  const stepsFor = (name: string): Array<string> => stepsOf(`npm run ${name}`, scripts);
  const named = (wanted: Purpose): Array<string> =>
    namesFor(wanted, Object.keys(scripts)).filter(
      (name) => scripts[name]?.trim() && !scripts[name].includes("no test specified"),
    );
  const borrowed = [...named("test"), ...named("lint")]
    .flatMap(stepsFor)
    .filter((step) => styleOf(step) === purpose);
  if (purpose === "format") {
    const own = named(purpose).map((name) => inTurn(stepsFor(name).map(checking)));
    return own.find(Boolean) ?? inTurn(borrowed.map(checking));
  }
  const [name] = named(purpose);
  if (name === undefined) return inTurn(borrowed);
  const steps = stepsFor(name);
  const kept = steps.filter((step) => styleOf(step) !== "format");
  // pnpm and Yarn may want the network before they run a script, and a check has none.
  return manager === "npm" && kept.length === steps.length ? `npm run ${name}` : inTurn(kept);
};

const workspaceFolders = (files: Files, { workspaces = [] }: Manifest): Array<string> => {
  const pnpm = Either.getOrUndefined(parseData(".yaml", files.text("pnpm-workspace.yaml")));
  const globs = [valueAt(pnpm, "packages"), workspaces, valueAt(workspaces, "packages")];
  const isMember = matcher(globs.filter(Schema.is(Strings)).flat());
  return files.paths
    .filter((path) => path.endsWith("/package.json"))
    .map(dirname)
    .filter(isMember);
};

const locks: ReadonlyArray<readonly [manager: string, file: string]> = [
  ["pnpm", "pnpm-lock.yaml"],
  ["yarn", "yarn.lock"],
  ["npm", "package-lock.json"],
];

const obstacleIn = ({ root }: Files, manifest: Manifest, manager: string): string | undefined => {
  if (existsSync(join(root, ".pnp.cjs"))) {
    return "Yarn's Plug'n'Play is not supported. Install with `nodeLinker: node-modules`.";
  }
  const needsPackages = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const isInstalled = foldersAbove(`${root.slice(1)}/`).some((it) =>
    existsSync(`/${it}/node_modules`),
  );
  return needsPackages.length === 0 || isInstalled
    ? undefined
    : `Its packages are not installed. Run \`${manager} install\` first.`;
};

/** The runs of tests that a command given by the user comes down to. */
export const suitesOfCommand = (command: string, files: Files, folder = "."): Array<string> =>
  suitesIn(
    stepsOf(command, manifestIn(files, folder).scripts).map((step) =>
      withTestFlag(step, files, folder),
    ),
  );

const ownSuites = (files: Files, folder: string): Array<string> =>
  namesFor("test", Object.keys(manifestIn(files, folder).scripts))
    .map((name) => suitesOfCommand(`npm run ${name}`, files, folder))
    .find((suites) => suites.length > 0) ?? [];

const inFolder = (folder: string, command: string): string =>
  `cd ${shellWord(folder)} && PATH="$PWD/node_modules/.bin:$PATH" && ${command}`;

/** Throws a UsageError. */
export const nodeToolchain = (files: Files): Toolchain | undefined => {
  if (!files.paths.includes("package.json")) return undefined;
  const manifest = manifestIn(files, ".");
  const [locker, lock] = locks.find(([, file]) => files.paths.includes(file)) ?? [];
  const manager = /^(?:p?npm|yarn)/.exec(manifest.packageManager ?? "")?.[0] ?? locker ?? "npm";
  const members = workspaceFolders(files, manifest);
  const own = ownSuites(files, ".");
  const ofMembers = (purpose: Purpose): Array<string> =>
    members.flatMap((folder) => {
      const command = commandFor(purpose, manifestIn(files, folder).scripts, manager);
      return command === undefined ? [] : `(${inFolder(folder, command)})`;
    });
  return {
    name: `Node (${manager})`,
    commands: byPurpose(
      (purpose) => commandFor(purpose, manifest.scripts, manager) ?? inTurn(ofMembers(purpose)),
    ),
    suites:
      own.length > 0
        ? own
        : members.flatMap((folder) => ownSuites(files, folder).map((it) => inFolder(folder, it))),
    obstacle: obstacleIn(files, manifest, manager),
    audit: lock && (files.paths.includes(".yarnrc.yml") ? "yarn npm audit" : `${locker} audit`),
  };
};
