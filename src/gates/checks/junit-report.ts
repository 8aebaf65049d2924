/** Reads JUnit XML in the dialects of real test runners. It counts test cases, not their claims. */
import * as Either from "effect/Either";
import { SaxesParser } from "saxes";

export interface TestCase {
  readonly name: string;
  /** Its suites and class, and then its name. */
  readonly title: string;
  status: "passed" | "failed" | "error" | "skipped";
  message: string;
  details: string;
  readonly location: string | undefined;
}

export interface JunitReport {
  readonly cases: ReadonlyArray<TestCase>;
  /** Passed cases that are no tests: node:test lists each empty suite as one. */
  readonly phantoms: number;
  /** The runner counts failures that no case shows, such as those of a hook. */
  readonly failedElsewhere: boolean;
}

type Attributes = Readonly<Record<string, string>>;

const mostDetails = 20_000;
const notRun = /^(notrun|disabled|skipped|pending|ignored)$/i;

const caseOf = (attributes: Attributes, suites: ReadonlyArray<string>): TestCase => {
  const { classname = "", file, line, status = "" } = attributes;
  // node:test escapes the quotes in a name twice, and calls every class "test".
  const name = (attributes.name ?? "").replaceAll("&quot;", '"');
  const owners = classname === "" || classname === "test" ? suites : [classname];
  return {
    name,
    title: [...owners.filter((it) => it !== "" && !name.includes(it)), name].join(" › "),
    status: notRun.test(status) ? "skipped" : "passed",
    message: "",
    details: "",
    location: file && line ? `${file}:${line}` : file,
  };
};

class Reader {
  readonly cases: Array<TestCase> = [];
  readonly open: Array<string> = [];
  isJunit = false;
  claimedFailures = 0;
  claimedPasses = Number.POSITIVE_INFINITY;
  readonly #suites: Array<string> = [];
  #current: TestCase | undefined;
  #isTodo = false;

  enter(tag: string, attributes: Attributes): void {
    const current = this.#current;
    this.open.push(tag);
    if (tag === "testsuites" || tag === "testsuite") {
      this.isJunit = true;
      if (tag === "testsuite") this.#suites.push(attributes.name ?? "");
      this.claimedFailures += (Number(attributes.failures) || 0) + (Number(attributes.errors) || 0);
    } else if (tag === "testcase") {
      this.#current = caseOf(attributes, this.#suites);
      this.#isTodo = false;
      this.cases.push(this.#current);
    } else if (tag === "skipped" && current !== undefined) {
      // A test marked as still to do may fail without failing the run.
      this.#isTodo = attributes.type === "todo";
      if (current.status === "passed") current.status = "skipped";
    } else if (tag === "failure" || tag === "error") {
      if (current === undefined) this.claimedFailures++;
      else if (!this.#isTodo) {
        current.status = tag === "error" ? "error" : "failed";
        current.message ||= attributes.message ?? "";
      }
    }
  }

  leave(): void {
    const tag = this.open.pop();
    if (tag === "testsuite") this.#suites.pop();
    if (tag === "testcase") this.#current = undefined;
  }

  text(text: string): void {
    const inFailure = this.open.at(-1) === "failure" || this.open.at(-1) === "error";
    if (inFailure && this.#current) {
      this.#current.details = (this.#current.details + text).slice(0, mostDetails);
    }
  }

  /** node:test ends its report with its own totals. */
  comment(text: string): void {
    const [, kind, count] = /^ (pass|fail|cancelled) (\d+) $/.exec(text) ?? [];
    if (kind === undefined || this.open.length !== 1) return;
    // They replace those of its suites, which count the failures of tests that are still to do.
    if (kind === "fail") this.claimedFailures = 0;
    if (kind === "pass") this.claimedPasses = Number(count);
    else this.claimedFailures += Number(count);
  }
}

/** Runners write colour codes and other things that XML forbids. Only a broken structure counts. */
export const readJunit = (xml: string): Either.Either<JunitReport, string> => {
  const reader = new Reader();
  const parser = new SaxesParser();
  let problem: string | undefined;
  parser.on("error", ({ message }) => {
    if (/unclosed tag|unexpected close tag|unmatched closing|unexpected end/.test(message)) {
      problem ??= `is cut short or malformed (${message.replace(/\.$/, "")})`;
    }
  });
  parser.on("opentag", ({ name, attributes }) => reader.enter(name, attributes));
  parser.on("closetag", () => reader.leave());
  parser.on("text", (text) => reader.text(text));
  parser.on("cdata", (text) => reader.text(text));
  parser.on("comment", (text) => reader.comment(text));
  parser.write(xml).close();
  if (!reader.isJunit) return Either.left("is not JUnit XML: it has no <testsuite>");
  if (problem !== undefined) return Either.left(problem);
  const { cases, claimedPasses, claimedFailures } = reader;
  const passed = cases.filter(({ status }) => status === "passed").length;
  return Either.right({
    cases,
    phantoms: Math.max(0, passed - claimedPasses),
    failedElsewhere: claimedFailures > 0 && !cases.some(hasFailed),
  });
};

export const hasFailed = ({ status }: TestCase): boolean =>
  status === "failed" || status === "error";
