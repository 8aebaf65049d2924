/** `gatecrew doctor`: says what works on this machine and in this workspace, and what to mend. */
import * as Effect from "effect/Effect";
import { type Diagnosis, diagnose } from "../app/diagnose.ts";
import { plainText } from "../gates/failure-text.ts";
import { exitCodes } from "../protocol/errors.ts";
import { execute } from "./execute.ts";
import type { GateFlags } from "./flags/gate.ts";

const marks = { ok: "✓", note: "-", problem: "✗", mistake: "✗" } as const;

export const doctor = (files: ReadonlyArray<string>, given: GateFlags): Promise<void> =>
  execute(given, (output) =>
    Effect.gen(function* () {
      const diagnoses: Array<Diagnosis> = [];
      yield* diagnose(files, { ...given, variables: given.var }, (diagnosis) => {
        const { status, subject, detail } = diagnosis;
        diagnoses.push(diagnosis);
        output.line(plainText(`${marks[status]} ${subject}: ${detail}`).replaceAll("\n", "\n    "));
      });
      const found = new Set(diagnoses.map(({ status }) => status));
      const verdict = found.has("problem") || found.has("mistake") ? "ERROR" : "PASS";
      output.document({ verdict, diagnoses });
      return exitCodes[found.has("mistake") ? "UsageError" : verdict];
    }),
  );
