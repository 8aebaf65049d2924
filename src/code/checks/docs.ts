/** `code_docs`: the documents that the request asks for have been written. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type CheckType, defineCheck } from "../../gates/check-type.ts";
import { inFile } from "../../gates/checks/files.ts";
import { sameEntry } from "../../protocol/change.ts";
import type { History } from "../history.ts";
import { interfaceFile, readInterface } from "../notes.ts";

export const docsCheck = (history: History): CheckType =>
  defineCheck({
    type: "code_docs",
    params: Schema.Struct({}),
    cost: "instant",
    describe: () => `Each file under "docs" in ${interfaceFile} has been brought up to date`,
    run: (_params, context) =>
      Either.match(readInterface(context), {
        onLeft: (outcome) => outcome,
        onRight: ({ docs }) => {
          const start = history.start(context);
          const failures = docs
            .filter(({ file }) => sameEntry(start.get(file), context.tree.get(file)))
            .map(({ file, quote }) =>
              inFile(file, { reason: `${file} is as it was, but the request says: ${quote}` }),
            );
          return { failures };
        },
      }),
  });
