/** The keys of a US keyboard, by KeyboardEvent.code. Shared by Node and the page. */
export interface KeyInfo {
  readonly code: string;
  readonly key: string;
  /** What the key types while Shift is down. */
  readonly shifted: string;
  /** Deprecated in browsers, and what Phaser reads. */
  readonly keyCode: number;
}

const info = (code: string, keyCode: number, key = code, shifted = key): KeyInfo => ({
  code,
  key,
  shifted,
  keyCode,
});

const keys: ReadonlyArray<KeyInfo> = [
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) =>
    info(`Key${letter}`, letter.charCodeAt(0), letter.toLowerCase(), letter),
  ),
  ...[...")!@#$%^&*("].map((sign, digit) => info(`Digit${digit}`, 48 + digit, `${digit}`, sign)),
  ...Array.from({ length: 10 }, (_, digit) => info(`Numpad${digit}`, 96 + digit, `${digit}`)),
  ...Array.from({ length: 12 }, (_, index) => info(`F${index + 1}`, 112 + index)),
  info("ArrowLeft", 37),
  info("ArrowUp", 38),
  info("ArrowRight", 39),
  info("ArrowDown", 40),
  info("Space", 32, " "),
  info("Enter", 13),
  info("Escape", 27),
  info("Tab", 9),
  info("Backspace", 8),
  info("Delete", 46),
  info("Home", 36),
  info("End", 35),
  info("PageUp", 33),
  info("PageDown", 34),
  info("ShiftLeft", 16, "Shift"),
  info("ShiftRight", 16, "Shift"),
  info("ControlLeft", 17, "Control"),
  info("ControlRight", 17, "Control"),
  info("AltLeft", 18, "Alt"),
  info("AltRight", 18, "Alt"),
  info("Semicolon", 186, ";", ":"),
  info("Equal", 187, "=", "+"),
  info("Comma", 188, ",", "<"),
  info("Minus", 189, "-", "_"),
  info("Period", 190, ".", ">"),
  info("Slash", 191, "/", "?"),
  info("Backquote", 192, "`", "~"),
  info("BracketLeft", 219, "[", "{"),
  info("Backslash", 220, "\\", "|"),
  info("BracketRight", 221, "]", "}"),
  info("Quote", 222, "'", '"'),
];

export const keyCodes = keys.map(({ code }) => code);

/** The key with this code, or the first that types this character. */
export const keyFor = (name: string | number): KeyInfo | undefined =>
  keys.find(({ code, key, shifted }) => [code, key, shifted].includes(String(name)));

export const keyWithKeyCode = (keyCode: number): KeyInfo | undefined =>
  keys.find((key) => key.keyCode === keyCode);
