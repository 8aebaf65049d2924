/** Notes where in the game's code each scene makes its first object, to tell whose scene it is. */
import { beforeCall } from "./patch.ts";
import type { Game } from "./phaser.ts";

/** A stack for each scene's key. */
export const origins = new Map<string, string>();

export const traceOrigins = ({ scene: manager }: Game): void =>
  beforeCall(manager, "create", (starting) => {
    const { sys } = manager.scenes.find((scene) => scene === starting) ?? {};
    if (sys === undefined || origins.has(sys.settings.key)) return;
    const { displayList, settings } = sys;
    origins.set(settings.key, "");
    beforeCall(displayList, "add", () => {
      Reflect.deleteProperty(displayList, "add");
      origins.set(settings.key, new Error().stack ?? "");
    });
  });
