/** Sums up the game as it stands, for reports and for comparing runs. */
import type { Snapshot } from "../page-api.ts";
import { fitOf } from "./fit.ts";
import { viewWithLooks } from "./looks.ts";
import { origins } from "./origins.ts";
import { hashOf, plainRecord } from "./plain.ts";
import { listingOf } from "./prominence.ts";
import type { Run } from "./run.ts";

const mostObjects = 70;

export const fingerprintOf = ({ sight, sounds }: Run): number => {
  const objects = sight.things.map(({ matrix, text, alpha, object }) => [
    matrix,
    text,
    alpha,
    object.frame?.name,
    object.commandBuffer,
  ]);
  const cameras = sight.running.map(({ sys: { cameras } }) => [
    cameras.main?.scrollX,
    cameras.main?.scrollY,
  ]);
  const html = sight.html.map(({ text }) => text);
  const text = JSON.stringify([
    sight.sceneKeys,
    plainRecord(sight.state),
    objects,
    cameras,
    html,
    sounds.length,
  ]);
  return hashOf(text);
};

export const snapshotOf = (run: Run): Snapshot => {
  if (!run.game?.isRunning) {
    return {
      scenes: [],
      state: {},
      texts: [],
      objects: [],
      unlisted: { onScreen: {}, offScreen: {} },
      sounds: [],
      origins: {},
      fingerprint: 0,
    };
  }
  run.lookAgain();
  const { sight } = run;
  const phone = run.options.given.window;
  const { listed, unlisted } = listingOf(sight, mostObjects);
  return {
    scenes: sight.sceneKeys,
    scene: sight.mainScene?.sys.settings.key,
    state: plainRecord(sight.state),
    texts: sight.texts.map(({ text = "" }) => text),
    objects: listed.map(viewWithLooks),
    unlisted,
    sounds: [...new Set(run.sounds)],
    fit: phone && fitOf(sight.game, phone),
    origins: Object.fromEntries(origins),
    fingerprint: fingerprintOf(run),
  };
};
