/** Writes down how a playthrough went: scenes as they change, and the state every few seconds. */
import { framesPerSecond } from "../page-api.ts";
import { cut, listed, plain, shown } from "./plain.ts";
import { byKind, isActor, isHud, playerOf } from "./prominence.ts";
import type { Run } from "./run.ts";
import type { Sight } from "./sight.ts";
import type { Thing } from "./thing.ts";

const framesBetweenLines = 3 * framesPerSecond;

const placeOf = ({ name, x, y }: Thing): string => `${name} (${Math.round(x)}, ${Math.round(y)})`;

/** Of the named actors on screen: where each lone one is, and how many there are of the rest. */
const actors = (sight: Sight, player: Thing | undefined): Array<string> => {
  const named = sight.things.filter((thing) => thing !== player && thing.name !== "");
  const seen = named.filter((thing) => isActor(thing) && !isHud(sight, thing) && thing.seenBox);
  return [...byKind(seen)].flatMap(([kind, alike]) =>
    alike.length === 1 ? alike.map(placeOf) : `${kind} x${alike.length}`,
  );
};

const valuesOf = ({ state }: Sight): Array<string> =>
  Object.entries(state).map(([key, value]) => cut(`${key}=${shown(plain(value))}`, 120));

/** What a picture cannot show of its moment. */
export const noteScreenshot = (run: Run, label: string): void => {
  const { sight } = run;
  const player = playerOf(sight);
  const facts = [
    `scene ${sight.sceneKeys.join(" + ") || "none"}`,
    ...(player ? [placeOf(player)] : []),
  ];
  run.note(`${label}: ${facts.join(", ")}`, "note", valuesOf(sight));
};

export const timelineWatcher = (run: Run): (() => void) => {
  let [lastScenes, lastLine] = ["", ""];
  let lastActors = new Set<string>();
  return () => {
    const { sight } = run;
    const scenes = sight.sceneKeys.join(" + ");
    if (scenes === lastScenes && run.frame % framesBetweenLines !== 0) return;
    const values = valuesOf(sight);
    const player = playerOf(sight);
    const all = actors(sight, player);
    const moved = all.filter((actor) => scenes !== lastScenes || !lastActors.has(actor));
    const told = player ? [placeOf(player), ...moved] : moved;
    const places = told.length > 0 ? listed(told, 8) : "";
    lastActors = new Set(all);
    const line = `${values} ${places}`;
    if (scenes !== lastScenes) {
      run.note(`scene ${scenes || "none"}${places && `: ${places}`}`, "scene", values);
    } else if (line !== lastLine) run.note(places, "sample", values);
    [lastScenes, lastLine] = [scenes, line];
  };
};
