/** Line coverage from lcov files. */

/** A line counts once, also where several records of the same source file name it. */
export const lineCoverage = (reports: ReadonlyArray<string>): number | undefined => {
  const covered = new Map<string, boolean>();
  let source = "";
  for (const line of reports.flatMap((report) => report.split("\n"))) {
    if (line.startsWith("SF:")) source = line;
    const [, number, hits] = /^DA:(\d+),(\d+)/.exec(line) ?? [];
    const key = `${source}:${number}`;
    if (number !== undefined) covered.set(key, covered.get(key) === true || Number(hits) > 0);
  }
  if (covered.size === 0) return undefined;
  return (100 * [...covered.values()].filter(Boolean).length) / covered.size;
};
