/** A Python project's commands, from its tests and the tools that its settings name. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isTest } from "../../gates/checks/test-paths.ts";
import { foldersAbove, matcher } from "../../workspace/globs.ts";
import { shellWord } from "../../workspace/printed-command.ts";
import type { Files, Toolchain } from "./layout.ts";
import { reporting } from "./runners.ts";

const isManifest = matcher(["{pyproject.toml,setup.py,setup.cfg,Pipfile,*requirements*.txt}"]);
const isSettings = matcher(["{tox.ini,noxfile.py,.pre-commit-config.yaml}", "requirements/*.txt"]);
const isTestModule = matcher(["**/{test_*,*_test,test,tests}.py"]);

const interpreterOf = ({ root, paths }: Files): string => {
  const own = [".venv", "venv", "env"].find((it) => existsSync(join(root, it, "pyvenv.cfg")));
  if (own !== undefined) return `${own}/bin/python`;
  return paths.includes("poetry.lock") && !process.env.VIRTUAL_ENV
    ? "poetry run python"
    : "python3";
};

const tools = ["pytest", "ruff", "flake8", "mypy", "black", "pip_audit"];

/** Undefined if it does not start. No module of the project's is imported. */
const installedTools = (python: string, root: string): Array<string> | undefined => {
  const script =
    "import sys; sys.path[:] = filter(None, sys.path); from importlib.util import find_spec; " +
    "print(*filter(find_spec, sys.argv[1:]))";
  const [program = "", ...words] = [...python.split(" "), "-c", script, ...tools];
  const ran = spawnSync(program, words, { cwd: root, encoding: "utf8", timeout: 60_000 });
  return ran.status === 0 ? ran.stdout.split(/\s+/) : undefined;
};

/** Discovery starts at the folder that holds all tests, and imports from above its package. */
const discovery = (modules: ReadonlyArray<string>, { paths }: Files): string => {
  const start = foldersAbove(modules[0] ?? "").findLast((folder) =>
    modules.every((path) => path.startsWith(`${folder}/`)),
  );
  const isPackage = (folder: string): boolean => paths.includes(`${folder}/__init__.py`);
  let top = start ?? ".";
  while (isPackage(top)) top = dirname(top);
  const hasOtherNames = modules.some((path) => !basename(path).startsWith("test"));
  return [
    "discover",
    ...(start === undefined ? [] : ["-s", shellWord(start)]),
    ...(start === undefined || top === start ? [] : ["-t", shellWord(top)]),
    ...(hasOtherNames ? ["-p '*test*.py'"] : []),
  ].join(" ");
};

export const pythonToolchain = (files: Files): Toolchain | undefined => {
  const { root, paths, text } = files;
  const modules = paths.filter(
    (path) => isTestModule(path) && /\b(def test|TestCase)/.test(text(path)),
  );
  const hasManifest = paths.some(isManifest);
  if (!hasManifest && (modules.length === 0 || paths.includes("package.json"))) return undefined;

  const python = interpreterOf(files);
  const installed = installedTools(python, root);
  const settings = paths
    .filter((path) => isManifest(path) || isSettings(path))
    .map(text)
    .join("\n");
  const uses = (tool: string): boolean =>
    installed?.includes(tool) === true &&
    (new RegExp(`\\b${tool.replace("_", "[-_]")}\\b`).test(settings) ||
      paths.some((path) => new RegExp(`^\\.?${tool}(\\.(ini|toml))?$`).test(path)));
  const needsPytest = paths
    .filter((path) => isTest(path) && path.endsWith(".py"))
    .some((path) => /^(async )?def test_|^class Test\w*:|^(import|from) pytest/m.test(text(path)));

  // Otherwise a package that was installed by copy would be tested in place of the work.
  const hasSource =
    paths.some((path) => /^src\/.*\.py$/.test(path)) && !paths.includes("src/__init__.py");
  const run = `${hasSource ? "PYTHONPATH=src:$PYTHONPATH " : ""}${python} -m`;
  const isPytest = needsPytest || uses("pytest");
  const uncollected = modules.every((path) => /^tests?\.py$/.test(basename(path))) ? modules : [];
  const runner = isPytest
    ? ["pytest", ...uncollected.map(shellWord)].join(" ")
    : `unittest ${discovery(modules, files)}`;
  const test = modules.length > 0 || isPytest ? `${run} ${runner}` : undefined;
  const tool = (name: string, rest: string): string | undefined =>
    uses(name) ? `${python} -m ${name} ${rest}`.trim() : undefined;
  const usesRuffFormat = /ruff[-. ]format/.test(settings + text("ruff.toml"));

  const locker = ["uv", "poetry"].find((name) => paths.includes(`${name}.lock`));
  const remedy = { uv: "Run `uv sync`", poetry: "Run `poetry install`" }[locker ?? ""];
  const lack =
    installed === undefined
      ? `\`${python}\` does not start.`
      : `pytest is not installed for \`${python}\`.`;
  const isReady = installed !== undefined && (!needsPytest || installed.includes("pytest"));
  return {
    name: `Python (${isPytest ? "pytest" : "unittest"})`,
    commands: {
      test,
      lint:
        tool("ruff", "check .") ??
        tool("flake8", python === "python3" ? "" : "--extend-exclude=.venv,venv,env"),
      format:
        (usesRuffFormat ? tool("ruff", "format --check .") : undefined) ??
        tool("black", "--check ."),
      types: tool("mypy", /^files\s*=/m.test(settings + text("mypy.ini")) ? "" : "."),
      audit: tool("pip_audit", ""),
    },
    suites: [reporting(test ?? "") ?? []].flat(),
    obstacle: isReady ? undefined : `${lack} ${remedy ?? "Install the project's packages"} first.`,
  };
};
