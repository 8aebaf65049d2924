/** The recorded runs that ship with Gatecrew: each folder of examples/ that has a demo.yaml. */
import { existsSync, readdirSync } from "node:fs";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { readText } from "../pipeline/source.ts";
import { nearest, parseDocument } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import { packagePath } from "../workspace/package-root.ts";

const DemoFile = Schema.Struct({
  description: Schema.String,
  /** An edit to the result that its gates reject. */
  edit: Schema.Struct({
    purpose: Schema.String,
    file: Schema.String,
    find: Schema.String,
    replace: Schema.String,
  }),
});

export interface Demo extends Schema.Schema.Type<typeof DemoFile> {
  readonly name: string;
  readonly recording: string;
}

export const defaultDemo = "beacon";

export const demoNames = (): Array<string> =>
  readdirSync(packagePath("examples")).filter((name) =>
    existsSync(packagePath("examples", name, "demo.yaml")),
  );

export const readDemo = (name: string): Either.Either<Demo, UsageError> =>
  Either.gen(function* () {
    if (!demoNames().includes(name)) {
      return yield* Either.left(
        new UsageError({ message: `There is no demo "${name}".${nearest(name, demoNames())}` }),
      );
    }
    const file = packagePath("examples", name, "demo.yaml");
    const { value } = yield* parseDocument(DemoFile, yield* readText(file), file);
    return { ...value, name, recording: packagePath("examples", name, "recording") };
  });
