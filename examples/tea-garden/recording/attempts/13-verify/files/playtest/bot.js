// Plays 守茶园 at double speed. To win, it buys down PLAN as gold allows; to lose, it builds nothing.

const LOSE = "茶园失守";

// To build, then for each upgrade.
const COSTS = { frog: [50, 60, 90], spider: [60, 50, 70], sparrow: [80, 80, 120] };

// [plot, kind, level]: the design's winning order, then more towers for room to spare.
const PLAN = [
  [3, "frog", 1], [5, "sparrow", 1], [3, "frog", 2], [4, "spider", 1], [5, "sparrow", 2],
  [3, "frog", 3], [9, "frog", 1], [5, "sparrow", 3], [9, "frog", 2], [9, "frog", 3],
  [4, "spider", 2], [8, "sparrow", 1], [8, "sparrow", 2], [8, "sparrow", 3],
  [10, "frog", 1], [10, "frog", 2], [10, "frog", 3],
  [4, "spider", 3], [12, "frog", 1], [12, "frog", 2], [12, "frog", 3],
];

// Longer than the guard against double clicks on the upgrade button.
const SETTLE = { wait: 0.3 };

const click = (object, note) => ({ steps: [{ click: object }, SETTLE], ...(note && { note }) });

function buy(view) {
  const { gold, selectedPlot, wave, lives } = view.state;
  const levelOn = (plot) => view.all("tower").find((tower) => tower.data.plot === plot)?.data.level ?? 0;
  const next = PLAN.find(([plot, , level]) => levelOn(plot) < level);
  if (!next) return undefined;
  const [plot, kind] = next;
  if (selectedPlot !== plot) {
    const ground = view.all("plot").find((each) => each.data.id === plot);
    return ground && click(ground);
  }
  const level = levelOn(plot);
  const button = view.find(level === 0 ? `${kind}Button` : "upgradeButton");
  if (!button || gold < COSTS[kind][level]) return undefined;
  return click(button, `wave ${wave}, lives ${lives}: ${kind} ${level + 1} on plot ${plot}`);
}

export default function play(view) {
  const { scenes, state } = view;
  if (scenes.includes("Result")) {
    // Its heading is brushed in, so stay until it can be read.
    return view.texts.some((text) => /茶园保住了|茶园失守/.test(text)) ? { done: true } : {};
  }
  if (scenes.includes("Title")) {
    const start = view.find("startButton");
    return start ? click(start) : {};
  }
  if (!scenes.includes("Play") || state.phase === "over") return {};

  const speed = view.find("speedButton");
  if (state.speed === 1 && speed) return click(speed);

  const purchase = view.objective === LOSE ? undefined : buy(view);
  if (purchase) return purchase;

  // A wave is only called when the path is empty, so the bonus is free.
  const call = view.find("callButton");
  if (state.phase === "countdown" && call) return click(call);
  return { frames: 6 };
}
