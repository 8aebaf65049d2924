/** Writes down how a playthrough went: scenes as they change, and the state every few seconds. */
import { framesPerSecond } from "../page-api.ts";
import { listed, plain, shown } from "./plain.ts";
import type { Run } from "./run.ts";
import type { Sight } from "./sight.ts";

const framesBetweenLines = 3 * framesPerSecond;

/** Of the named objects with a body: where each lone one is, and how many there are of the rest. */
const actors = ({ things }: Sight): Array<string> => {
  const byName = new Map<string, Array<string>>();
  for (const { name, x, y, object } of things) {
    if (name === "" || object.body?.physicsType === 1 || !(object.body || object.data)) continue;
    byName.set(name, [...(byName.get(name) ?? []), `(${Math.round(x)}, ${Math.round(y)})`]);
  }
  return [...byName].map(([name, places]) =>
    places.length === 1 ? `${name} ${places[0]}` : `${name} x${places.length}`,
  );
};

export const timelineWatcher = (run: Run): (() => void) => {
  let [lastScenes, lastLine] = ["", ""];
  let lastActors = new Set<string>();
  return () => {
    const { sight } = run;
    const scenes = sight.sceneKeys.join(" + ");
    if (scenes === lastScenes && run.frame % framesBetweenLines !== 0) return;
    const values = Object.entries(sight.state)
      .map(([key, value]) => `${key}=${shown(plain(value))}`)
      .filter((pair) => pair.length <= 60);
    // What stands still would crowd out the player.
    const all = actors(sight);
    const moved = all.filter((actor) => scenes !== lastScenes || !lastActors.has(actor));
    const places = moved.length > 0 ? listed(moved, 8) : "";
    lastActors = new Set(all);
    const line = `${values} ${places}`;
    if (scenes !== lastScenes) {
      run.note(`scene ${scenes || "none"}${places && `: ${places}`}`, "scene", values);
    } else if (line !== lastLine) run.note(places, "sample", values);
    [lastScenes, lastLine] = [scenes, line];
  };
};
