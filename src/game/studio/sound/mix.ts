/** The volumes at which a sound of a measured loudness takes its place in a game's mix. */

/** How loud each kind of sound should reach the player, in decibels below full scale. */
const targets = { music: -28, frequent: -27, occasional: -23, "rare and big": -17 };

const volumeFor = (kind: keyof typeof targets, decibels: number): string =>
  Math.min(1, 10 ** ((targets[kind] - decibels) / 20)).toFixed(2);

export const volumeAdvice = (decibels: number, isMusic: boolean): string => {
  if (isMusic) return `volume ${volumeFor("music", decibels)}`;
  if (decibels < targets.frequent) {
    return "volume 1, and faint even so: it needs a longer or fuller body";
  }
  const kinds = ["frequent", "occasional", "rare and big"] as const;
  return `volume ${kinds.map((kind) => `${volumeFor(kind, decibels)} if ${kind}`).join(", ")}`;
};
