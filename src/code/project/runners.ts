/** Makes a test runner's command run to the end and write a report. */
import { reportName } from "./layout.ts";

const xml = `${reportName}.xml`;
const word = (pattern: string): RegExp => new RegExp(`(?<=^|[\\s/])(?:${pattern})(?=\\s|$)`);
const flag = (names: string): string => String.raw`\s(?:${names})(?:=|\s+)\S+`;
const toggle = (names: string): string => String.raw`\s(?:${names})(?:=\S+)?(?=\s|$)`;
const junit = `--test-reporter=junit --test-reporter-destination=${xml}`;

interface Runner {
  readonly program: RegExp;
  /** Replaces the program, which is `$&`. */
  readonly reporting: string;
  /** Flags that would send the report elsewhere, or stop at the first failure. */
  readonly dropped: ReadonlyArray<string>;
}

const runners: ReadonlyArray<Runner> = [
  {
    program: word(String.raw`(vitest(?:\.mjs)?)(?: (?:run|dev|watch))?`),
    reporting: `$1 run --reporter=junit --outputFile=${xml}`,
    dropped: [flag(String.raw`--reporter|--outputFile[.\w]*|--bail`), toggle("--watch|-w|--run")],
  },
  {
    program: word(String.raw`jest(?:\.js)?|(?:react-scripts|craco) test`),
    reporting: `$& --json --outputFile=${reportName}.json`,
    dropped: [flag("--outputFile"), toggle("--watch|--watchAll|--bail|-b|--json")],
  },
  {
    program: word(String.raw`(?:_|ts-)?mocha(?:\.js)?`),
    reporting: `$& --reporter xunit --reporter-option output=${xml}`,
    dropped: [flag("--reporter|-R|--reporter-options?|-O"), toggle("--watch|-w|--bail|-b")],
  },
  {
    program: word(String.raw`(?:node|tsx)(?=(?:\s\S+)*\s--test(?:\s|$))`),
    // The report does not say why a file failed to load. The second reporter does.
    reporting: `$& ${junit} --test-reporter=spec --test-reporter-destination=stdout`,
    dropped: [flag("--test-reporter|--test-reporter-destination"), toggle("--watch")],
  },
  {
    program: word(String.raw`py\.?test`),
    reporting: `$& --junitxml=${xml}`,
    dropped: [flag("--junit-?xml|--maxfail"), toggle("-x|--exitfirst")],
  },
  {
    program: word("-m unittest"),
    reporting: `-c "$$GATECREW_UNITTEST" ${xml}`,
    dropped: [toggle("-f|--failfast")],
  },
];

/** Undefined for a command that starts no runner that is known. */
export const reporting = (command: string): string | undefined => {
  const runner = runners.find(({ program }) => program.test(command));
  if (runner === undefined) return undefined;
  // What comes before the runner, such as `nyc --reporter=text`, keeps its flags.
  const start = command.search(runner.program);
  const own = command.slice(start).replace(new RegExp(runner.dropped.join("|"), "g"), "");
  return command.slice(0, start) + own.replace(runner.program, runner.reporting);
};

export interface Suite {
  readonly cmd: string;
  /** A path, or a glob where there are several. */
  readonly report: string;
}

/** Each command runs even if an earlier one has failed, so that every test is accounted for. */
export const suiteOf = (commands: ReadonlyArray<string>): Suite | undefined => {
  const [first] = commands;
  if (first === undefined) return undefined;
  const report = `${reportName}.${first.includes(`${reportName}.json`) ? "json" : "xml"}`;
  if (commands.length === 1 && !/\bcd /.test(first)) return { cmd: first, report };
  const lines = commands.map(
    (command, at) => `(${command.replace(reportName, `${reportName}-${at + 1}`)}) || failed=1`,
  );
  return { cmd: ["failed=0", ...lines, "exit $failed"].join("\n"), report: `**/${reportName}-*` };
};
