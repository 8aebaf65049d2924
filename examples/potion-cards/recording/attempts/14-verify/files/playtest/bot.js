// Plays The Thimble and Toad with the mouse alone, one move a tick, from what a player can see:
// it never looks at the deck's sequence or at which orders are awkward.
const COLOURS = ["red", "yellow", "blue"];
const CAULDRON = { x: 785, y: 330 };
const FIRST_FIRE_DAY = 4;
const SLOTS = 3;

const amount = (code, letter) => Number(code.match(`${letter}(\\d+)`)?.[1] ?? 0);
const strength = (code) => amount(code, "r") + amount(code, "y") + amount(code, "b");
const click = (target, note) => ({ steps: [{ click: target }, { wait: 0.3 }], note });
const isEnabled = (button) => Boolean(button) && button.data?.enabled !== false;

/** 2 for Perfect, 1 for Good, 0 for Spoiled. */
function grade(codes, { day, order }) {
  let offBy = 0;
  for (const colour of COLOURS) {
    const factor = (slot) => (slot === 0 && day >= FIRST_FIRE_DAY ? 2 : 1);
    const total = codes.reduce((sum, code, slot) => sum + amount(code, colour[0]) * factor(slot), 0);
    if (total > 0 !== order[colour] > 0) return 0;
    offBy += Math.abs(total - order[colour]);
  }
  return offBy === 0 ? 2 : offBy <= 2 ? 1 : 0;
}

/** Every way to finish what is in the cauldron, with the places in the hand still to be added. */
function brews(state, codes = state.cauldron, places = []) {
  const found = [];
  if (codes.length > 0) {
    const tips = codes.reduce((sum, code) => sum + amount(code, "t"), 0);
    found.push({ places, codes, tips, grade: grade(codes, state) });
  }
  if (codes.length >= SLOTS) return found;
  state.hand.forEach((code, place) => {
    if (code && !places.includes(place)) found.push(...brews(state, [...codes, code], [...places, place]));
  });
  return found;
}

function serve(view, toLose) {
  const { state } = view;
  if (state.phase !== "choosing") return {};
  const [best] = brews(state).sort((a, b) =>
    toLose
      ? a.grade - b.grade || a.places.length - b.places.length
      : b.grade - a.grade || b.tips - a.tips || b.places.length - a.places.length,
  );
  if (!best) return {};
  const turn = `Day ${state.day} #${state.customer}`;
  if (!toLose && best.grade < 2 && state.redraws > 0) return click({ name: "redrawButton" }, `${turn}: redraw`);
  if (best.places.length === 0) {
    const note = best.grade < 2 ? `${turn}: ${best.codes.join(" ")} is not Perfect` : undefined;
    return click({ name: "brewButton" }, note);
  }
  const card = view.all("handCard").find((it) => it.data.place === best.places[0]);
  return card ? { steps: [{ drag: { from: card, to: CAULDRON } }, { wait: 0.2 }] } : {};
}

/** Buys the best tippers, then thins out the weakest plain cards. */
function shop(view, memory) {
  const { state } = view;
  if (memory.night !== state.day) {
    memory.night = state.day;
    return { steps: [{ wait: 1 }], note: `Night ${state.day}: ${state.coins} coins, ${state.perfects} perfect` };
  }
  const buy = view
    .all("shopCard")
    .sort((a, b) => amount(b.data.card, "t") - amount(a.data.card, "t"))
    .map((card) => view.all("buyButton").find((it) => it.data.place === card.data.place))
    .find(isEnabled);
  if (buy) return { steps: [{ click: buy }, { wait: 0.9 }] };
  const weak = view.all("ownedCard").filter(({ data }) => strength(data.card) === 1 && !amount(data.card, "t"));
  if (weak.length > 0 && state.removalsLeft > 0 && state.coins >= 2 && state.owned.length > 12) {
    if (!weak.some((it) => it.data.selected)) return click(weak[0]);
    if (isEnabled(view.find("removeButton"))) return { steps: [{ click: { name: "removeButton" } }, { wait: 0.5 }] };
  }
  return isEnabled(view.find("nextButton")) ? click({ name: "nextButton" }) : {};
}

export default function play(view, memory) {
  if (view.scenes.includes("Result")) {
    // The verdict and the rank fade in.
    memory.endedAt ??= view.seconds;
    return { done: view.seconds - memory.endedAt > 5 };
  }
  if (view.scenes.includes("Title")) {
    return view.find("startButton") ? { steps: [{ wait: 0.7 }, { click: { name: "startButton" } }, { until: { scene: "Play", within: 5 } }] } : {};
  }
  if (view.scenes.includes("Shop")) return shop(view, memory);
  if (view.scenes.includes("Play")) return serve(view, /^(miss the rent|lose)$/.test(view.objective));
  return {};
}
