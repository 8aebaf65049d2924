/** Whether new work keeps what the user changed in a file, judged by its lines alone. */

export interface Versions {
  /** As it was, as the user made it, and as a task now hands it in. */
  readonly accepted: string;
  readonly edited: string;
  readonly reworked: string;
}

const linesOf = (text: string): Set<string> =>
  new Set(text.split("\n").flatMap((line) => line.trim() || []));

/** The user's lines that are gone (`+`), and the lines that they removed and are back (`-`). */
export const lostEdit = (versions: Versions): Array<string> => {
  const accepted = linesOf(versions.accepted);
  const edited = linesOf(versions.edited);
  const reworked = linesOf(versions.reworked);
  // A file that was emptied, like one that was deleted, asks to be made again.
  if (edited.size === 0) return [];
  const gone = [...edited].filter((line) => !accepted.has(line) && !reworked.has(line));
  const back = [...accepted].filter((line) => !edited.has(line) && reworked.has(line));
  return [...gone.map((line) => `+ ${line}`), ...back.map((line) => `- ${line}`)];
};
