/** Orders objects for a reader: the player and the HUD first, and scenery only as a count. */

import type { Snapshot } from "../page-api.ts";
import { leadingCamera } from "./cameras.ts";
import type { Sight } from "./sight.ts";
import type { Thing } from "./thing.ts";

const mostOfOneKind = 6;
const mostOfScenery = 3;

const hasStaticBody = ({ object: { body } }: Thing): boolean =>
  body?.physicsType === 1 || body?.isStatic === true;

const hasMovingBody = (thing: Thing): boolean =>
  Boolean(thing.object.body) && !hasStaticBody(thing);

/** Something that play may move or change, as far as one look tells. */
export const isActor = (thing: Thing): boolean =>
  !hasStaticBody(thing) && Boolean(thing.object.body || thing.object.data);

/** `tile-3-14` and `tile-4-14` are of the kind `tile*`. */
const kindOf = ({ name, object }: Thing): string =>
  name.replace(/[-_ ]?\d[-_ ,:\d]*$/, "*") || object.type;

export const byKind = (things: ReadonlyArray<Thing>): Map<string, Array<Thing>> => {
  const kinds = new Map<string, Array<Thing>>();
  for (const thing of things) {
    const alike = kinds.get(kindOf(thing)) ?? [];
    kinds.set(kindOf(thing), alike);
    alike.push(thing);
  }
  return kinds;
};

/** What the camera follows, else what is named so, else the first lone object with a body. */
export const playerOf = (sight: Sight): Thing | undefined => {
  const named = sight.things.filter(({ name }) => name !== "");
  const followed = leadingCamera(sight)?._follow;
  const lone = [...byKind(named.filter(hasMovingBody)).values()];
  return (
    named.find(({ object }) => object === followed) ??
    named.find(({ name }) => /^(player|hero)$/i.test(name)) ??
    lone.find((alike) => alike.length === 1)?.[0]
  );
};

const isBackdrop = ({ game: { scale }, box }: Thing): boolean =>
  box !== undefined && box.width * box.height > (scale.width * scale.height) / 2;

/** Text, what the camera does not scroll, and what another scene lays over the main one. */
export const isHud = ({ mainScene }: Sight, thing: Thing): boolean => {
  const { object, text, scroll, scene } = thing;
  if (object.body || isBackdrop(thing)) return false;
  return text !== undefined || (scroll.x === 0 && scroll.y === 0) || scene !== mainScene;
};

interface Listing {
  readonly listed: ReadonlyArray<Thing>;
  readonly unlisted: Snapshot["unlisted"];
}

const countsOf = (things: ReadonlyArray<Thing>): Record<string, number> =>
  Object.fromEntries(
    [...byKind(things)].map(([kind, alike]) => [
      alike.length === 1 ? alike[0]?.name || kind : kind,
      alike.length,
    ]),
  );

/** At most `most` of the named objects and controls. Among equals, the rarer kind comes first. */
export const listingOf = (sight: Sight, most: number): Listing => {
  const player = playerOf(sight);
  const others = [...sight.things, ...sight.html].filter(
    (thing) => thing !== player && (thing.name !== "" || thing.isInteractive),
  );
  const seen = others.filter(({ seenBox }) => seenBox !== undefined);
  const rankOf = (thing: Thing): number =>
    [isHud(sight, thing), thing.isInteractive, isActor(thing), true].indexOf(true);
  const isScenery = (thing: Thing): boolean =>
    !thing.isInteractive && !isActor(thing) && thing.wording === undefined;
  const chosen = [...byKind(seen).values()]
    .sort((some, more) => some.length - more.length)
    .flatMap((alike) => {
      if (alike.length <= mostOfScenery) return alike;
      const telling = alike.filter((thing) => !isScenery(thing));
      // A hand of cards or a keypad is of use only as a whole.
      return telling.slice(0, mostOfOneKind * (telling[0]?.isInteractive ? 4 : 1));
    })
    .sort((first, second) => rankOf(first) - rankOf(second));
  const listed = [...(player ? [player] : []), ...chosen].slice(0, most);
  return {
    listed,
    unlisted: {
      onScreen: countsOf(seen.filter((thing) => !listed.includes(thing))),
      offScreen: countsOf(others.filter(({ seenBox }) => seenBox === undefined)),
    },
  };
};
