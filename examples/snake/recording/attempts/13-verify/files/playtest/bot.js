// Before each step, finds the shortest route to the starfruit that also leaves a way out.
// The layouts are copied from the design; the snake is read from the state.
const GARDENS = [
  {
    hedge: (c) => c === 10,
    pairs: () => [["7,3", "13,7"]],
    fruit: "5,3 17,7 4,5 16,5 6,7 15,4",
  },
  {
    hedge: (c) => c === 6 || c === 14,
    pairs: () => [["3,3", "10,7"], ["10,3", "17,7"]],
    fruit: "8,5 18,3 12,9 2,7 19,4 8,1 4,6",
  },
  {
    hedge: (c, r) => c === 10 || r === 5,
    pairs: () => [["7,2", "13,8"], ["17,8", "17,2"], ["13,2", "7,8"]],
    fruit: "16,9 19,1 3,7 16,3 19,9 3,3 16,1 4,9",
  },
  {
    hedge: (c, r) => c >= 6 && c <= 14 && r >= 2 && r <= 8 && (c === 6 || c === 14 || r === 2 || r === 8),
    pairs: () => [["3,5", "10,5"], ["17,2", "17,8"]],
    fruit: "13,4 19,5 7,6 2,1 13,6 15,10 7,4 4,9 12,3",
  },
  {
    hedge: (c, r) => c === 6 || c === 14 || (r === 5 && c >= 15),
    pairs: (eaten) =>
      ["3,5", "17,2", "17,8"].map((cell, i) => [cell, ["10,2", "10,5", "10,8"][(i + eaten) % 3]]),
    fruit: "2,2 19,1 19,9 4,8 19,3 2,8 19,7 4,2 19,1 2,9",
  },
].map((garden) => ({ ...garden, fruit: garden.fruit.split(" ") }));

const WAYS = {
  up: { dc: 0, dr: -1, back: "down", key: "ArrowUp" },
  down: { dc: 0, dr: 1, back: "up", key: "ArrowDown" },
  left: { dc: -1, dr: 0, back: "right", key: "ArrowLeft" },
  right: { dc: 1, dr: 0, back: "left", key: "ArrowRight" },
};

const place = (cell) => cell.split(",").map(Number);

function ahead(cell, way) {
  const [c, r] = place(cell);
  return `${c + WAYS[way].dc},${r + WAYS[way].dr}`;
}

/** Every position that one safe step leads to, straight on first. */
function moves(garden, at) {
  const staying = at.growth > 0 ? at.snake : at.snake.slice(0, -1);
  const turns = Object.keys(WAYS).filter((w) => w !== at.heading && w !== WAYS[at.heading].back);
  const pairs = garden.pairs(at.fruit);
  return [at.heading, ...turns].flatMap((way) => {
    let to = ahead(at.snake[0], way);
    const pair = pairs.find((ends) => ends.includes(to));
    if (pair) to = ahead(pair[1 - pair.indexOf(to)], way);
    const [c, r] = place(to);
    if (c < 0 || c > 20 || r < 0 || r > 10 || garden.hedge(c, r) || staying.includes(to)) return [];
    const ate = to === garden.fruit[at.fruit] ? 1 : 0;
    const growth = Math.max(0, at.growth - 1) + 2 * ate;
    return [{ snake: [to, ...staying], heading: way, growth, fruit: at.fruit + ate, first: at.first ?? way }];
  });
}

/** Whether the snake can go on for so many steps, or clear the garden sooner. */
function survives(garden, at, steps, budget = { left: 5000 }) {
  if (steps === 0 || at.fruit === garden.fruit.length) return true;
  if (budget.left-- <= 0) return false;
  return moves(garden, at).some((next) => survives(garden, next, steps - 1, budget));
}

function choose(garden, start) {
  const queue = [start];
  const seen = new Set();
  for (const at of queue) {
    for (const next of moves(garden, at)) {
      if (next.fruit > start.fruit) {
        if (survives(garden, next, next.snake.length + next.growth + 4)) return next.first;
        continue;
      }
      const id = `${next.snake[0]} ${next.heading} ${next.first}`;
      if (!seen.has(id)) queue.push(next);
      seen.add(id);
    }
  }
  // No safe route yet: stay alive until one opens.
  const options = moves(garden, start);
  for (let steps = start.snake.length + 4; steps >= 0; steps--) {
    const next = options.find((option) => survives(garden, option, steps));
    if (next) return next.first;
  }
  return start.heading;
}

export default function play(view, memory) {
  if (view.scenes.includes("Result")) return { done: true };
  if (view.scenes.includes("Title")) return { steps: [{ press: "Enter" }, { wait: 0.3 }] };
  if (!view.scenes.includes("Play") || view.objective === "lose") return {};

  const { phase, garden, snake, heading, growth, fruit, turns, hearts, score } = view.state;
  const tick = { frames: 2 };
  const status = `garden ${garden} ${phase}, ${hearts} hearts`;
  if (status !== memory.status) tick.note = `${status}, score ${score}`;
  memory.status = status;

  const held = memory.held;
  memory.held = undefined;
  if ((phase !== "ready" && phase !== "moving") || turns.length > 0) return tick;

  const position = `${garden} ${fruit} ${growth} ${heading} ${snake.join(" ")}`;
  if (position !== memory.position) {
    memory.position = position;
    memory.way = choose(GARDENS[garden - 1], { snake, heading, growth, fruit });
  }
  const { way } = memory;
  if ((way === heading && phase === "moving") || way === held) return tick;
  memory.held = way;
  return { ...tick, keys: [WAYS[way].key] };
}
