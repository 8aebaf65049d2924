/** The pictures and sounds that the user has put in the place of planned assets. */
import { posix } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { lookup } from "mrmime";
import type { Attendance } from "../../pipeline/plugin.ts";
import { nearest } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { type AssetPlan, readPlan } from "./asset-plan.ts";
import { filesIn, isFile, onDisk } from "./files.ts";

const endings = { images: ["png", "jpg", "jpeg"], sounds: ["wav", "mp3", "ogg"] };
const kinds = ["images", "sounds"] as const;
const folder = "assets/supplied";

const suppliedFiles = (root: string): Array<string> => filesIn(root, [`${folder}/**`]);

/** Capitals do not matter, as a camera or an editor may write `Hero.PNG`. */
export const suppliedPath = (
  root: string,
  key: string,
  kind: keyof typeof endings,
): string | undefined => {
  const paths = suppliedFiles(root);
  return endings[kind]
    .flatMap((ending) => paths.filter((it) => it.toLowerCase() === `${folder}/${key}.${ending}`))
    .at(0);
};

/** A sound of the user's is merged unread. If the game cannot load it, no task can mend that. */
export const blamingSupplied = (root: string, failure: Finding): Finding => {
  const built = failure.blame && "path" in failure.blame ? failure.blame.path : "";
  const { dir, name } = posix.parse(built);
  const path = dir === "assets/built" && isFile(root, built) && suppliedPath(root, name, "sounds");
  if (!path) return failure;
  const hint = `It is the user's own ${path}. Save that anew as WAV, MP3 or Ogg, or delete it.`;
  return { ...failure, location: path, blame: { path }, hint };
};

/** Pictures and sounds that stand for no asset. Other files, such as licences, may lie there. */
const unusedSupplies = (root: string, { batches }: AssetPlan): Array<string> => {
  const planned = kinds.flatMap((kind) =>
    batches.flatMap((batch) => batch[kind].map(({ key }) => ({ key, kind }))),
  );
  const used = new Set(planned.map(({ key, kind }) => suppliedPath(root, key, kind)));
  const keys = planned.map(({ key }) => key);
  return suppliedFiles(root)
    .filter((path) => !used.has(path) && /^(image|audio)\//.test(lookup(path) ?? ""))
    .map((path) => {
      const name = posix.parse(path).name.toLowerCase();
      const asset = planned.find(({ key }) => key === name);
      const why = asset
        ? `"${name}" takes one file, as ${folder}/${name}.{${endings[asset.kind]}}.`
        : `no asset has the key "${name}".${nearest(name, keys)}`;
      return `${path} is not used: ${why}`;
    });
};

/** At the end of a run, where the user reads it. No agent could mend it. */
export const noteUnusedSupplies = ({ files: { root }, ledger }: Attendance): Effect.Effect<void> =>
  Effect.ignore(
    onDisk(() => {
      const unused = Either.map(readPlan(root), (plan) => unusedSupplies(root, plan).join("\n"));
      const text = Either.getOrUndefined(unused);
      if (text) ledger.record([{ type: "note_given", subject: "game", text }]);
    }),
  );
