/** The page's own HTML texts and controls, as objects like the game's. */
import type { GameObject } from "./phaser.ts";

export const htmlControls = "button, input, select, textarea, [role=button], [onclick]";

export const inviting = /start|play|begin|new game|continue|resume|retry|again|next|\bgo\b|\bok\b/i;

/** A form that asks for a name will not go on without one. */
export const isEmptyField = (node: Element | null | undefined): node is HTMLInputElement =>
  node instanceof HTMLInputElement && /text|password|search/.test(node.type) && node.value === "";

/** Fills in the page's own start screen and presses its likeliest button. */
export const passStartScreen = (): void => {
  const controls = [...document.querySelectorAll<HTMLElement>(htmlControls)].filter(isSeen);
  const fields = controls.filter(isEmptyField);
  for (const field of fields) {
    field.focus();
    document.execCommand("insertText", false, "Ada");
    field.blur();
  }
  const buttons = controls.filter((control) => !fields.some((field) => field === control));
  (
    buttons.find((button) => inviting.test(`${button.id} ${textOf(button)}`)) ?? buttons[0]
  )?.click();
};

const isSeen = (element: Element): boolean => {
  const { right, bottom, left, top, width } = element.getBoundingClientRect();
  const isInView = width > 0 && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
  return isInView && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
};

/** The element that reads as one text: `Score: <b>10</b>` is one, not two. */
const blockAround = (element: HTMLElement): HTMLElement => {
  const { parentElement: parent } = element;
  const isPart = getComputedStyle(element).display === "inline" && !element.matches("a");
  return isPart && parent !== null && parent !== document.body ? blockAround(parent) : element;
};

/** CSS animations run on real time, so where they stand would differ from run to run. */
const finishAnimations = (): void => {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
    else animation.finish();
  }
};

const textOf = (element: HTMLElement): string =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement
    ? element.value || element.placeholder
    : // biome-ignore lint/performance/useDomNodeTextContent: only what is rendered counts.
      element.innerText;

export const htmlObjects = (): Array<GameObject> => {
  if (document.body === null) return [];
  const elements = new Set(document.querySelectorAll<HTMLElement>(htmlControls));
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node !== null; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (parent === null || parent.matches("script, style, noscript, canvas")) continue;
    if (node.nodeValue?.trim()) elements.add(blockAround(parent));
  }
  if (elements.size > 0) finishAnimations();
  return [...elements].filter(isSeen).map((node) => ({
    type: "HTML",
    name: node.id || node.getAttribute("name"),
    text: textOf(node),
    node,
    input: { enabled: node.matches(htmlControls), draggable: false, dropZone: false },
  }));
};
