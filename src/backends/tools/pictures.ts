/** Which files an agent can be shown as pictures. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type * as Effect from "effect/Effect";
import type { JudgeQuestion } from "../../gates/judge.ts";
import type { CannotJudge } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { onDisk } from "../../workspace/disk.ts";
import type { Picture } from "../model/picture.ts";

const shownScreenshots = 4;

export const isPicture = (path: string): boolean => /\.(png|jpe?g)$/i.test(path);

/** The first few screenshots behind some failures. */
export const screenshotsOf = (failures: ReadonlyArray<Finding>): Array<string> => {
  const pictures = failures.flatMap((failure) => failure.evidence ?? []).filter(isPicture);
  return [...new Set(pictures)].slice(0, shownScreenshots);
};

export type PlacedPicture = Picture & { readonly file: string };

/** Writes a question's pictures into a folder, for a judge that is another process. */
export const placePictures = (
  { pictures = [] }: JudgeQuestion,
  folder: string,
): Effect.Effect<Array<PlacedPicture>, CannotJudge> =>
  onDisk(() =>
    pictures.map((picture, index) => {
      const file = `picture-${index + 1}.${picture.mediaType === "image/png" ? "png" : "jpg"}`;
      writeFileSync(join(folder, file), picture.base64, "base64");
      return { ...picture, file };
    }),
  );

/** A question's prompt, with which file is which picture. */
export const withPictureList = (prompt: string, pictures: ReadonlyArray<PlacedPicture>): string =>
  [prompt, ...pictures.map(({ file, name }) => `Look at ${file}, which is: ${name}`)].join("\n");
