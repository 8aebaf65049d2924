/** Renders a batch's sounds, and finds what is wrong with them. */
import { extname } from "node:path";
import * as Either from "effect/Either";
import { nearest } from "../../../protocol/document.ts";
import type { Finding } from "../../../protocol/verdict.ts";
import { type Batch, type SoundPlan, sourcePath } from "../asset-plan.ts";
import { type Checked, faultAt, findingsOf, readBytes, readDocument } from "../files.ts";
import { Recent } from "../recent.ts";
import { suppliedPath } from "../supplied.ts";
import { SoundsFile } from "./score.ts";
import { type Sound, synthesize } from "./synth.ts";

export interface SoundFile {
  readonly key: string;
  readonly source: string;
  /** With its dot. */
  readonly ending: string;
  readonly bytes: Buffer;
  /** Absent for a file of the user's. */
  readonly measures?: Omit<Sound, "wav"> & { readonly loops: boolean };
}

const recent = new Recent<Either.Either<Sound, string>>(100);
const shortestMusicSeconds = 6;

const renderSound = (root: string, batch: Batch, plan: SoundPlan): Checked<SoundFile> => {
  const { key } = plan;
  const supplied = suppliedPath(root, key, "sounds");
  if (supplied !== undefined) {
    const bytes = readBytes(root, supplied);
    return Either.right({ key, source: supplied, ending: extname(supplied).toLowerCase(), bytes });
  }
  const source = sourcePath(batch, plan);
  return Either.flatMap(readDocument(SoundsFile, root, source), ({ value, where }) => {
    const fail = (fault: string) => Either.left([faultAt(where([key]), `${key}: ${fault}`)]);
    const score = Object.hasOwn(value, key) ? value[key] : undefined;
    if (score === undefined) return fail(`It is missing.${nearest(key, Object.keys(value))}`);
    const loops = plan.kind === "music";
    const sound =
      recent.get([score, loops]) ?? recent.set([score, loops], synthesize(score, loops));
    if (Either.isLeft(sound)) return fail(sound.left);
    if (loops && sound.right.seconds < shortestMusicSeconds) {
      return fail(`A loop under ${shortestMusicSeconds} s soon tires. Write eight bars.`);
    }
    const { wav: bytes, ...measures } = sound.right;
    return Either.right({ key, source, ending: ".wav", bytes, measures: { ...measures, loops } });
  });
};

export const renderSounds = (root: string, batch: Batch) => {
  const rendered = batch.sounds.map((plan) => renderSound(root, batch, plan));
  const sounds = rendered.filter(Either.isRight).map(({ right }) => right);
  // A mistake in the file is found once for each sound in it.
  const faults = rendered
    .flatMap(findingsOf)
    .map((it) => [`${it.location} ${it.reason}`, it] as const);
  const failures: Array<Finding> = [...new Map(faults).values()];
  for (const sound of sounds) {
    const first = sounds.find((other) => other.bytes.equals(sound.bytes));
    if (first !== undefined && first !== sound) {
      failures.push(faultAt(sound.source, `${sound.key} is the same sound as ${first.key}.`));
    }
  }
  return { sounds, failures };
};
