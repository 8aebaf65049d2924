/** Finds controls that still take a press while a player cannot see them. */
import { encloses } from "../boxes.ts";
import type { Box } from "../page-api.ts";
import { coverLabel, coverOf, isMostly, thingsOver } from "./cover.ts";
import { holdsPoint } from "./geometry.ts";
import { paintAt } from "./opacity.ts";
import type { Sight } from "./sight.ts";
import { screenOf, type Thing } from "./thing.ts";

const screenShareOf = ({ seenBox: box, game }: Thing): number =>
  box ? (box.width * box.height) / (screenOf(game).width * screenOf(game).height) : 0;

/** A zone, a slot to drop on and a backdrop that takes clicks are meant to lie under things. */
const isEnabledControl = (thing: Thing): boolean => {
  const { type, body, input, data } = thing.object;
  if (!thing.isInteractive || type === "Zone" || body || input?.dropZone) return false;
  const isListening = thing.scene?.sys.input?.enabled !== false;
  return isListening && data?.list.enabled !== false && screenShareOf(thing) < 0.25;
};

/** Its kin, a caption or icon that is little larger than itself, or a sprite centred on it. */
const isFace = (other: Thing, control: Thing, box: Box): boolean => {
  const { parent } = control;
  const isWidget = parent?.descendants.every((part) => part === control || !part.isInteractive);
  if (parent && isWidget && other.ancestors.includes(parent)) return true;
  if (other.object.type === "Sprite" && holdsPoint(box, other.centre)) return true;
  return other.box !== undefined && encloses(box, other.box, Math.min(box.width, box.height) / 4);
};

const isVeil = (thing: Thing): boolean =>
  screenShareOf(thing) > 0.9 && thing.alpha * paintAt(thing, thing.centre) >= 0.2;

/** A veil, or a panel with controls of its own, says that what is behind it must wait. */
const isModal = (sight: Sight, over: ReadonlyArray<Thing>, panel: Thing): boolean =>
  over.some(isVeil) ||
  thingsOver(sight, panel).some(
    ({ isInteractive, box }) => isInteractive && box && panel.box && encloses(panel.box, box),
  );

export const hiddenControls = (sight: Sight, resting: ReadonlyArray<Thing>): Array<string> =>
  resting.filter(isEnabledControl).flatMap((control) => {
    const { box } = control;
    const over = thingsOver(sight, control);
    const covers = over.filter(
      (other) => box && resting.includes(other) && !isFace(other, control, box),
    );
    const cover = coverOf(sight, control, covers);
    if (cover?.by === undefined || !isMostly(cover) || isModal(sight, over, cover.by)) return [];
    const blockers = over.flatMap((other) => (other.isInteractive && other.box) || []);
    const live = cover.points.filter((point) => !blockers.some((it) => holdsPoint(it, point)));
    if (live.length <= cover.points.length / 2) return [];
    const percent = Math.round(cover.share * 100);
    return `the control ${control.label} is ${percent}% hidden behind ${coverLabel(cover.by)}`;
  });
