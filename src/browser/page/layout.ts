/** Measures a screen: its named elements, and texts and controls that a player cannot use. */
import { boxText, encloses, intersection, overlap } from "../boxes.ts";
import type { Box, Fit, LayoutReading } from "../page-api.ts";
import { fitOf } from "./fit.ts";
import { hiddenControls } from "./hidden-controls.ts";
import { normalText } from "./matching.ts";
import { status } from "./phaser.ts";
import { listed } from "./plain.ts";
import type { Run } from "./run.ts";
import { isMasked, type Sight } from "./sight.ts";
import { screenOf, type Thing } from "./thing.ts";

const smallestControl = 24;
const framesAtRest = 15;
/** A backdrop this opaque says that what is behind it is not meant to be read. */
const veil = 0.3;

/** A text's box without its padding, its outline and the room above and below its letters. */
const inkOf = ({ box, object, text }: Thing): Box | undefined => {
  if (box === undefined || text === undefined) return box;
  const { left = 0, right = 0, top = 0, bottom = 0 } = object.padding ?? {};
  const scale = box.height / (object.height || box.height);
  const outline = ((object.style?.strokeThickness ?? 0) * scale) / 2;
  const height = box.height - (top + bottom) * scale - 2 * outline;
  const leading = Math.min(height / text.split("\n").length, 80) * 0.15;
  return {
    x: box.x + left * scale + outline,
    y: box.y + top * scale + outline + leading,
    width: box.width - (left + right) * scale - 2 * outline,
    height: height - 2 * leading,
  };
};

/** Whether the camera will never bring more of it into view. */
const isPinned = ({ scroll, camera }: Thing): boolean =>
  (scroll.x === 0 && scroll.y === 0) ||
  (camera !== undefined && !camera._follow && camera.scrollX === 0 && camera.scrollY === 0);

const textProblems = (sight: Sight, resting: ReadonlyArray<Thing>): Array<string> => {
  const screen = screenOf(sight.game);
  const texts = resting.flatMap((thing) => {
    const ink = inkOf(thing);
    return ink && sight.texts.includes(thing) && sight.isSeen(thing, veil) ? [{ thing, ink }] : [];
  });
  const cutOff = texts
    .filter(({ thing, ink }) => isPinned(thing) && !encloses(screen, ink, 2))
    .map(
      ({ thing, ink }) => `${thing.label} is cut off by the screen's edge: it is ${boxText(ink)}`,
    );
  const overlapping = texts.flatMap((first, index) =>
    texts
      .slice(index + 1)
      .filter(({ ink }) => overlap(first.ink, ink))
      // The same words twice make a shadow or a glow, and a card may lie on a card.
      .filter(({ thing }) => normalText(thing.text ?? "") !== normalText(first.thing.text ?? ""))
      .filter(({ thing }) => !isStacked(first.thing, thing))
      .map(({ thing }) => `${first.thing.label} overlaps ${thing.label}`),
  );
  return [...cutOff, ...overlapping];
};

/** Whether the upper text is on a card or panel of its own, which lies over the lower. */
const isStacked = (lower: Thing, upper: Thing): boolean =>
  upper.parent !== undefined &&
  !lower.ancestors.includes(upper.parent) &&
  upper.parent.children.some(
    ({ order, text, box }) =>
      order < upper.order && text === undefined && box && upper.box && encloses(box, upper.box, 8),
  );

/** Where it takes clicks, which may be more than it shows. */
const reachOf = (thing: Thing): Box | undefined => {
  const { box, object } = thing;
  const { radius = 0, width = 2 * radius, height = 2 * radius } = object.input?.hitArea ?? {};
  const area = thing.onScreen({ x: 0, y: 0, width, height });
  if (box === undefined || area === undefined || width * height === 0) return box;
  return { ...box, width: area.width, height: area.height };
};

const controlProblems = (sight: Sight, resting: ReadonlyArray<Thing>): Array<string> =>
  resting.flatMap((thing) => {
    const reach = thing.isInteractive && !thing.object.body ? reachOf(thing) : undefined;
    if (reach === undefined || thing.box === undefined || reach.width * reach.height === 0)
      return [];
    if (isPinned(thing) && intersection(thing.box, screenOf(sight.game)) === undefined) {
      return [`the control ${thing.label} is out of reach: it is ${boxText(thing.box)}`];
    }
    // A game of few, large pixels is measured as the player sees it.
    const zoom =
      sight.game.scale.width < 640
        ? (sight.game.canvas?.clientWidth ?? 0) / sight.game.scale.width
        : 1;
    const side = Math.min(reach.width, reach.height) * Math.max(1, zoom);
    return thing.seenBox !== undefined && Math.round(side) < smallestControl
      ? [`the control ${thing.label} is under ${smallestControl} px: it is ${boxText(reach)}`]
      : [];
  });

/** The shorter side, in CSS pixels, of the control that it is or is a part of, or else of itself. */
const touchSideOf = (thing: Thing, { zoom }: Fit): number => {
  const control = [thing, ...thing.ancestors].find(({ isInteractive }) => isInteractive);
  const { width = 0, height = 0 } = reachOf(control ?? thing) ?? {};
  return Math.round(Math.min(width, height) * zoom);
};

const fitProblems = ({ window, canvas }: Fit): Array<string> =>
  encloses(window, canvas, 1)
    ? []
    : [
        `the canvas does not fit the window of ${window.width} x ${window.height}: ` +
          `it is ${boxText(canvas)}`,
      ];

const smallToTouch = (resting: ReadonlyArray<Thing>, fit: Fit): Array<string> => {
  const small = resting.flatMap((thing) => {
    const isControl = thing.isInteractive && !thing.object.body && thing.seenBox;
    const side = isControl ? touchSideOf(thing, fit) : 0;
    return side > 0 && side < smallestControl ? `${thing.label} (${side})` : [];
  });
  const names = listed([...new Set(small)]);
  return small.length > 0
    ? [`controls are under ${smallestControl} CSS px to touch: ${names}`]
    : [];
};

const lostTexts = (resting: ReadonlyArray<Thing>): Array<string> =>
  resting.flatMap((thing) =>
    thing.text?.trim() && thing.box && isPinned(thing) && thing.seenBox === undefined
      ? [`${thing.label} is off screen: it is ${boxText(thing.box)}`]
      : [],
  );

/** Takes a quarter of a second, to tell what rests from what is passing by. */
export const inspect = async (run: Run) => {
  const placeOf = ({ box, alpha }: Thing) => box && `${boxText(box)} ${alpha}`;
  const before = new Map(run.sight.things.map((thing) => [thing.object, placeOf(thing)]));
  await run.tick(framesAtRest);
  const { sight } = run;
  const resting = sight.things.filter(
    (thing) =>
      thing.scene?.sys.settings.status === status.running &&
      before.get(thing.object) === placeOf(thing) &&
      !isMasked(thing),
  );
  return {
    resting,
    problems: [...textProblems(sight, resting), ...controlProblems(sight, resting)],
    /** These may be waiting to slide in. */
    doubts: lostTexts(resting),
  };
};

export const measure = async (run: Run, names: ReadonlyArray<string>): Promise<LayoutReading> => {
  const { problems, resting } = await inspect(run);
  const { sight } = run;
  const phone = run.options.given.window;
  const fit = fitOf(sight.game, phone);
  const measured = (thing: Thing) => {
    const box = thing.box ?? { ...thing.centre, width: 0, height: 0 };
    const { id, name, text, ancestors } = thing;
    const inside = ancestors.map((ancestor) => ancestor.id);
    const [ink, touchSide] = [inkOf(thing) ?? box, touchSideOf(thing, fit)];
    return { id, name, box, ink, isText: text !== undefined, touchSide, inside };
  };
  const isSeen = (thing: Thing) =>
    thing.text === undefined ? thing.seenBox !== undefined : sight.isSeen(thing);
  return {
    screen: screenOf(sight.game),
    elements: names.map((name) => sight.named(name).filter(isSeen).map(measured)),
    problems: [...problems, ...(phone ? fitProblems(fit) : [])],
    doubts: [...hiddenControls(sight, resting), ...(phone ? smallToTouch(resting, fit) : [])],
  };
};
