/** The scripts in `package.json` belong to a check that runs them, as a script file does. */
import { basename, join } from "node:path";
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import type { Change } from "../../protocol/change.ts";
import { Store } from "../../workspace/store.ts";
import type { CheckContext } from "../check-type.ts";
import { parseJson } from "./data-file.ts";
import { readText } from "./files.ts";

export const runsPackageScript = (cmd: string): boolean =>
  /\b(?:p?npm|yarn|bun run|node --run)\s/.test(cmd);

const asRecord = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

const manifestAt = (file: string | undefined): Record<string, unknown> =>
  asRecord(file && Either.getOrUndefined(parseJson(readText(file))));

/** What `npm init` writes is there to be replaced. */
const isPlaceholder = (script: unknown): boolean => String(script).includes("no test specified");

/** Puts back each script that the work changed or removed. The rest of its manifest stays. */
export const restoredManifests = (context: CheckContext): Array<Change> =>
  (context.changes ?? []).flatMap(({ path, before, after }) => {
    if (basename(path) !== "package.json" || before === undefined || after === undefined) return [];
    const manifest = manifestAt(join(context.root, path));
    const scripts = asRecord(manifest.scripts);
    const edited = Object.entries(asRecord(manifestAt(context.baselineFile(path)).scripts)).filter(
      ([name, script]) => scripts[name] !== script && !isPlaceholder(script),
    );
    if (edited.length === 0) return [];
    const restored = { ...manifest, scripts: { ...scripts, ...Object.fromEntries(edited) } };
    const digest = new Store(context.workspace).keepBytes(`${JSON.stringify(restored, null, 2)}\n`);
    return [{ path, after: { digest, kind: "file" } }];
  });
