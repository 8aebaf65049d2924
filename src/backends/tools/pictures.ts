/** Which files an agent can be shown as pictures. */
import type { Finding } from "../../protocol/verdict.ts";

const shownScreenshots = 4;

export const isPicture = (path: string): boolean => /\.(png|jpe?g)$/i.test(path);

/** The first few screenshots behind some failures. */
export const screenshotsOf = (failures: ReadonlyArray<Finding>): Array<string> => {
  const pictures = failures.flatMap((failure) => failure.evidence ?? []).filter(isPicture);
  return [...new Set(pictures)].slice(0, shownScreenshots);
};
