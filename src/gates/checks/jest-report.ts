/** Reads what `jest --json` writes, as Jest has no JUnit reporter of its own. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { JunitReport, TestCase } from "./junit-report.ts";

const Assertion = Schema.Struct({
  title: Schema.String,
  ancestorTitles: Schema.Array(Schema.String),
  status: Schema.String,
  failureMessages: Schema.NullOr(Schema.Array(Schema.String)),
});
const File = Schema.Struct({
  name: Schema.String,
  status: Schema.String,
  message: Schema.String,
  assertionResults: Schema.Array(Assertion),
});
const decode = Schema.decodeEither(
  Schema.parseJson(Schema.Struct({ testResults: Schema.Array(File) })),
);

const casesOf = ({
  name,
  status,
  message,
  assertionResults,
}: typeof File.Type): Array<TestCase> => {
  const cases = assertionResults.map(
    (it): TestCase => ({
      name: it.title,
      title: [name, ...it.ancestorTitles, it.title].join(" › "),
      status: it.status === "passed" || it.status === "failed" ? it.status : "skipped",
      message: "",
      details: it.failureMessages?.join("\n") ?? "",
      location: undefined,
    }),
  );
  if (status !== "failed" || cases.some((it) => it.status === "failed")) return cases;
  return [
    ...cases,
    { name, title: name, status: "error", message: "", details: message, location: name },
  ];
};

export const readJestReport = (json: string): Either.Either<JunitReport, string> =>
  Either.mapBoth(decode(json), {
    onLeft: () => "is neither JUnit XML nor the output of jest --json",
    onRight: ({ testResults }) => ({
      cases: testResults.flatMap(casesOf),
      phantoms: 0,
      failedElsewhere: false,
    }),
  });
