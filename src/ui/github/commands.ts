/** The workflow commands that GitHub's runner reads from a step's stdout and stderr. */
import { plainText } from "../../gates/failure-text.ts";

export const isOnGithub = (): boolean => process.env.GITHUB_ACTIONS === "true";

/** The runner obeys `::name::` after any indent, and `##[name]` anywhere in a line. */
export const defused = (text: string): string =>
  text.replace(/^(\s*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");

/** The same JSON value. None of its lines can begin with a colon. */
export const defusedJson = (json: string): string => json.replaceAll("##[", "##\\u005b");

export interface Annotation {
  readonly level: "error" | "warning";
  readonly message: string;
  readonly title?: string | undefined;
  /** From the root of the repository. */
  readonly file?: string | undefined;
  readonly line?: string | undefined;
  readonly col?: string | undefined;
}

const escaped = (text: string, special: RegExp): string =>
  plainText(text).replace(special, encodeURIComponent);

export const annotationLine = ({ level, message, ...properties }: Annotation): string => {
  const given = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}=${escaped(value, /[%\n:,]/g)}`],
  );
  return `::${[level, given.join(",")].join(" ").trimEnd()}::${escaped(message, /[%\n]/g)}`;
};
