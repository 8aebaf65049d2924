/** A request file holds the first request, and then each change request under a heading. */

const heading = /^## Change \d+[ \t]*\r?$/m;

const changesIn = (text: string): Array<string> =>
  text
    .split(heading)
    .slice(1)
    .map((change) => change.trim());

export const withChange = (text: string, request: string): string =>
  `${text.trimEnd()}\n\n## Change ${changesIn(text).length + 1}\n\n${request.trim()}\n`;

const wordsOf = (text: string): string => text.trim().replace(/\s+/g, " ");

export const sameWords = (left: string, right: string): boolean => wordsOf(left) === wordsOf(right);
