/** The device around the game: storage, touch, and what would take the player off the page. */
import type { BootOptions } from "../page-api.ts";
import { define, defineGetter } from "./patch.ts";

const prepareStorage = (storage: Readonly<Record<string, unknown>>): void => {
  localStorage.clear();
  sessionStorage.clear();
  for (const [key, value] of Object.entries(storage)) {
    localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
  }
};

const becomeTouchDevice = (): void => {
  const agent = navigator.userAgent.replace(/\([^)]*\)/, "(Linux; Android 14; Mobile)");
  defineGetter(navigator, "userAgent", () => agent);
  defineGetter(navigator, "maxTouchPoints", () => 5);
  define(window, "ontouchstart", null);
  const matchMedia = window.matchMedia.bind(window);
  window.matchMedia = (query) =>
    matchMedia(
      query
        .replace(/pointer:\s*coarse|hover:\s*none/g, "min-width: 0px")
        .replace(/pointer:\s*fine|hover:\s*hover/g, "max-width: 0px"),
    );
};

export const installSurroundings = (
  { given, resumed }: BootOptions,
  { mayLeave, onReload }: { readonly mayLeave: () => boolean; readonly onReload: () => void },
): void => {
  if (resumed === undefined) prepareStorage(given.storage ?? {});
  if (given.touch ?? given.window) becomeTouchDevice();
  // A browser grants these only to a real hand, and its refusal is no fault of the game.
  const granted = async () => {};
  define(Element.prototype, "requestFullscreen", granted);
  define(Element.prototype, "webkitRequestFullscreen", granted);
  define(Element.prototype, "requestPointerLock", granted);
  define(Element.prototype, "setPointerCapture", granted);
  define(Element.prototype, "releasePointerCapture", granted);
  if ("clipboard" in navigator) define(navigator.clipboard, "writeText", granted);
  // A service worker would outlive the run, and answer the next one's requests.
  if ("serviceWorker" in navigator) {
    define(navigator.serviceWorker, "register", () => new Promise(() => {}));
  }
  Object.assign(window, {
    alert: () => {},
    confirm: () => true,
    prompt: (_: string, suggestion?: string) => suggestion || "Player",
    print: () => {},
    open: () => ({ closed: false, focus: () => {}, close: () => {} }),
  });
  if (!("navigation" in window)) return;
  navigation.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument || mayLeave()) return;
    event.preventDefault();
    const again = [location.href, location.origin + location.pathname];
    if (again.includes(event.destination.url)) onReload();
  });
};
