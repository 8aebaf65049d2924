/** Parses JavaScript by the standard. esbuild lets bad regular expressions and proposals pass. */
import { type Options, parse } from "acorn";

export interface ParseFault {
  readonly message: string;
  readonly offset: number;
}

const faultAs = (sourceType: Options["sourceType"], text: string): ParseFault | undefined => {
  try {
    parse(text, { ecmaVersion: "latest", sourceType });
    return undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError && "pos" in error)) throw error;
    return { message: error.message.replace(/ \(\d+:\d+\)$/, ""), offset: Number(error.pos) };
  }
};

/** A `.js` file may be either kind of module. The reading that gets further is the one meant. */
export const parseFault = (path: string, text: string): ParseFault | undefined => {
  const first = faultAs(path.endsWith(".cjs") ? "commonjs" : "module", text);
  const second = first && !/\.[cm]js$/.test(path) ? faultAs("commonjs", text) : first;
  if (first === undefined || second === undefined) return undefined;
  return second.offset > first.offset ? second : first;
};
