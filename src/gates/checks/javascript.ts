/** Parses JavaScript by the standard. esbuild lets bad regular expressions and proposals pass. */
import { type Options, parse } from "acorn";
import type { SyntaxFault } from "./data-file.ts";
import { lineAt } from "./files.ts";

const faultAs = (sourceType: Options["sourceType"], text: string) => {
  try {
    parse(text, { ecmaVersion: "latest", sourceType });
    return undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError && "pos" in error)) throw error;
    return { message: error.message.replace(/ \(\d+:\d+\)$/, ""), offset: Number(error.pos) };
  }
};

/** A `.js` file may be either kind of module. The reading that gets further is the one meant. */
export const javascriptFault = (path: string, text: string): SyntaxFault | undefined => {
  const first = faultAs(path.endsWith(".cjs") ? "commonjs" : "module", text);
  const second = first && !/\.[cm]js$/.test(path) ? faultAs("commonjs", text) : first;
  if (first === undefined || second === undefined) return undefined;
  const { message, offset } = second.offset > first.offset ? second : first;
  return { message, line: lineAt(text, offset) };
};
