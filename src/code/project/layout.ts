/** What a project is made of, whatever its language: files, commands, and where its tests lie. */

export interface Files {
  readonly root: string;
  /** Sorted, and without what git ignores. */
  readonly paths: ReadonlyArray<string>;
  /** Empty where there is no such file. */
  text(path: string): string;
}

export const purposes = [
  ...["test", "lint", "format", "types", "build"],
  ...["integration", "e2e", "performance", "audit"],
] as const;
export type Purpose = (typeof purposes)[number];

/** Shell commands, run from the project's root. */
export type Commands = { readonly [Key in Purpose]?: string | undefined };

/** Stands for the report's name, less its extension, in a command that is not yet numbered. */
export const reportName = "gatecrew-report";

/** What one language or build tool finds. */
export interface Toolchain {
  readonly name: string;
  readonly commands: Commands;
  /** Its test commands, each made to write a report named `reportName`. */
  readonly suites?: ReadonlyArray<string>;
  /** Why its commands cannot run yet, and what to do. */
  readonly obstacle?: string | undefined;
  /** The package manager's audit, for a project with no command of its own. */
  readonly audit?: string | undefined;
  /** A build folder that is worth keeping between checks. */
  readonly cache?: string;
}

/** The names by which scripts and Makefile targets go, likeliest first. */
const usualNames: Readonly<Record<Purpose, string>> = {
  test: "test tests test:unit",
  lint: "lint lint:check check:lint",
  format: "format:check fmt:check check:format prettier:check lint:format format fmt prettier",
  types: "typecheck type:check check:types test:types types mypy tsc",
  build: "build",
  integration: "test:integration integration:test integration",
  e2e: "test:e2e e2e e2e:test",
  performance: "test:perf test:performance perf bench benchmark",
  audit: "audit",
};

/** `test:e2e`, `test-e2e` and `test_e2e` are one name. */
export const namesFor = (purpose: Purpose, names: ReadonlyArray<string>): Array<string> =>
  usualNames[purpose]
    .split(" ")
    .flatMap((usual) => names.filter((name) => name.replace(/[-_]/g, ":") === usual));

export const byPurpose = (find: (purpose: Purpose) => string | undefined): Commands =>
  Object.fromEntries(purposes.map((purpose) => [purpose, find(purpose)]));

export const inTurn = (commands: ReadonlyArray<string | undefined>): string | undefined =>
  [...new Set(commands.filter(Boolean))].join(" && ") || undefined;

const script = "{js,jsx,cjs,mjs,ts,tsx,cts,mts}";
export const codeFiles = [`**/*.${script}`, "**/*.py"];

/** What decides which tests run and how code is linted. `package.json` is judged by its fields. */
export const settingsFiles: ReadonlyArray<string> = [
  "**/{vitest,vite,jest,babel,eslint}.{config,workspace,setup}.*",
  "**/.{mocharc,babelrc,eslintrc,eslintignore,nycrc,c8rc}*",
  "**/{tsconfig*.json,biome.json*,.npmrc,.gitignore,Makefile}",
  "**/{pyproject.toml,setup.cfg,tox.ini,*pytest.ini,*pytest.toml,*ruff.toml,*mypy.ini,.flake8}",
  "**/{pytest,unittest,sitecustomize}.py",
];
export const settingsFields: ReadonlyArray<string> = [
  ...["scripts", "workspaces", "jest", "mocha", "babel", "c8", "nyc", "eslintConfig", "xo"],
];
