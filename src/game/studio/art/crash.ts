/** Finds the element of a drawing at which the renderer crashes. */
import * as Effect from "effect/Effect";

/** Each gives its element a layer of its own, and resvg aborts on a layer far off its canvas. */
const layering = /(?<=[\s;"'{])(opacity|filter|mask|clip-path)(?=\s*[=:])/g;

const advice =
  "Remove what lies far outside the viewBox, keep the region of a filter or mask around it near " +
  "the picture's size, or use fill-opacity and stroke-opacity.";

/** What to tell the artist. It bisects on how many of the layers, in order, are left on. */
export const crashReport = <E>(
  svg: string,
  crashes: (svg: string) => Effect.Effect<boolean, E>,
): Effect.Effect<string, E> =>
  Effect.gen(function* () {
    const layers = [...svg.matchAll(layering)];
    let [sound, crashing] = [-1, layers.length];
    while (crashing - sound > 1) {
      const kept = Math.floor((sound + crashing) / 2);
      const from = layers[kept]?.index ?? svg.length;
      const fewer = svg.replace(layering, (name, _, at: number) =>
        at < from ? name : `no-${name}`,
      );
      if (yield* crashes(fewer)) crashing = kept;
      else sound = kept;
    }
    const culprit = layers[crashing - 1];
    if (culprit === undefined) return `It crashed the renderer. ${advice}`;
    const { index } = culprit;
    const line = svg.slice(0, index).split("\n").length;
    const tag = svg.slice(svg.lastIndexOf("<", index), svg.indexOf(">", index) + 1).slice(0, 100);
    return `It crashed the renderer at the ${culprit[0]} on line ${line}: ${tag} ${advice}`;
  });
