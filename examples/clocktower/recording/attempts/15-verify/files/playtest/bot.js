// Plays Wind-Up Mouse by following each level's own route (levels/schema.json explains the stops).
import level1 from "../levels/level-1.json";
import level2 from "../levels/level-2.json";
import level3 from "../levels/level-3.json";

const levels = [level1, level2, level3];
const TILE = 48;
const BRAKING = 3300; // px/s²
const xOf = (column) => column * TILE + TILE / 2;
const feetOf = (mouse) => mouse.y + 32;

export default function play(view, memory) {
  const { state, scenes, objective } = view;
  const wantsToLose = /^lose/.test(objective);
  if (!scenes.includes("Play")) {
    memory.run = undefined;
    if (scenes.includes("Result") && (state.outcome === "lost" ? wantsToLose : state.level === levels.length)) {
      // The result's words fade in.
      memory.endedAt ??= view.seconds;
      return view.seconds - memory.endedAt > 3 ? { done: true } : {};
    }
    // Enter presses every menu's main button: Play, Climb, Next level, Try again.
    memory.enter = !memory.enter;
    return { keys: memory.enter ? ["Enter"] : [], frames: 10 };
  }

  const mouse = view.find("mouse");
  if (!mouse || state.phase !== "playing") {
    const note = memory.run && `level ${state.level}: ${state.phase === "down" ? `lost a life (${state.cause}) at stop ${memory.run.index}` : `bell, ${state.time.toFixed(1)} s, ${state.rank}`}`;
    memory.run = undefined;
    return { frames: 1, note };
  }
  if (wantsToLose) return blunder(mouse, levels[state.level - 1], memory);

  const level = levels[state.level - 1];
  // Gears are a gamble: go for them until a life is lost, unless they are the objective.
  const route = state.lives === 4 || /gear/.test(objective) ? level.route : level.directRoute;
  memory.run ??= { route, index: nearestStop(route, mouse, 0, route.length), spring: 100 };
  const { run } = memory;
  const input = follow(view, run, level, mouse);
  if (state.spring > run.spring + 20) input.note = `key ${state.checkpoint} with ${Math.round(run.spring)} spring left`;
  run.spring = state.spring;
  return { ...input, frames: 1 };
}

/** Runs right, and jumps only at walls, so it falls into the first gap. */
function blunder(mouse, level, memory) {
  const isWalled = level.rows[Math.floor((feetOf(mouse) - 10) / TILE)]?.[Math.floor((mouse.x + 30) / TILE)] === "#";
  memory.jumping = mouse.data.grounded ? isWalled && !memory.jumping : memory.jumping && isWalled;
  return { keys: ["ArrowRight", ...(memory.jumping ? ["Space"] : [])] };
}

function nearestStop(route, mouse, from, to) {
  let best = from;
  const distance = (stop) => Math.abs(xOf(stop.column) - mouse.x) + 4 * Math.abs((stop.row + 1) * TILE - feetOf(mouse));
  for (let index = from; index < Math.min(to, route.length); index++) {
    if (distance(route[index]) < distance(route[best])) best = index;
  }
  return best;
}

/** The key that brings the mouse to rest at x. */
function steer(mouse, x) {
  const gap = x - mouse.x;
  const slide = (mouse.vx * Math.abs(mouse.vx)) / (2 * BRAKING);
  if (Math.abs(gap - slide) < 4) return [];
  return [gap - slide > 0 ? "ArrowRight" : "ArrowLeft"];
}

const platformOf = (view, index) => view.find(`platform-${index + 1}`);
const placeOf = (view, stop) => (stop.onPlatform === undefined ? xOf(stop.column) : platformOf(view, stop.onPlatform).x);

function isAtEnd(view, level, index, end) {
  const { x, y } = platformOf(view, index);
  const { column, row } = level.platforms[index][end];
  return Math.abs(x - xOf(column)) < 1 && Math.abs(y - 12 - row * TILE) < 1;
}

/** The live beetle that a stop is to stomp. */
function preyOf(view, stop) {
  const beetle = stop.stomp && view.find(`beetle-${stop.stomp.beetle + 1}`);
  return beetle && beetle.animation !== "beetle-flat" ? beetle : undefined;
}

/** Whether a platform has only just come to its boarding end, so that it will stay a while. */
function hasJustCome(view, run, level, index) {
  return isAtEnd(view, level, index, "from") && view.seconds - (run.awayAt[index] ?? -1) < 0.12;
}

function follow(view, run, level, mouse) {
  const { route } = run;
  const { grounded } = mouse.data;
  run.awayAt ??= [];
  level.platforms.forEach((_, index) => {
    if (!isAtEnd(view, level, index, "from")) run.awayAt[index] = view.seconds;
  });

  // On the way from one stop to the next, through the air.
  if (run.leap) {
    const { leap } = run;
    const stop = route[run.index];
    const next = route[run.index + 1];
    leap.isAloft ||= !grounded;
    const age = view.seconds - leap.at;
    if (!leap.isAloft && leap.way) return { keys: [leap.way] };
    if (!grounded || (!leap.isAloft && age < 0.2)) {
      const x = preyOf(view, stop) ? xOf(stop.stomp.column) : placeOf(view, next);
      return { keys: [...steer(mouse, x), ...(age < leap.hold - 0.001 ? ["Space"] : [])] };
    }
    run.leap = undefined;
    run.index++;
    // It came down on another floor than was meant: take the route up from there.
    if (next.onPlatform === undefined && Math.abs(feetOf(mouse) - (next.row + 1) * TILE) > 8) {
      run.index = nearestStop(route, mouse, Math.max(0, run.index - 3), run.index + 3);
    }
  }

  for (;;) {
    const stop = route[run.index];
    const next = route[run.index + 1];
    const x = placeOf(view, stop);
    if (!next) return { keys: steer(mouse, x) };

    if (stop.action === "ride") {
      if (!isAtEnd(view, level, stop.onPlatform, "to")) return { keys: Math.abs(x - mouse.x) > 12 ? steer(mouse, x) : [] };
      run.index++;
      continue;
    }

    const onward = Math.sign(xOf(next.column) - xOf(stop.column));
    const mustWait = stop.waitForPlatform !== undefined || stop.stomp;
    const isThere = Math.abs(x - mouse.x) < (stop.onPlatform === undefined ? 6 : 16);
    const isPast = stop.action === "walk" && !mustWait && !stop.touch && (mouse.x - x) * onward > 0 && (xOf(next.column) - mouse.x) * onward > 0
      && (xOf(stop.column) - xOf(route[run.index - 1]?.column ?? 0)) * onward > 0;
    if (!(isThere || isPast) || !grounded) {
      // Keep the speed up through a stop that leads on the same way.
      const runsOn = !mustWait && grounded && (x - mouse.x) * onward > 0;
      return { keys: steer(mouse, runsOn ? x + onward * TILE : x) };
    }

    if (stop.waitForPlatform !== undefined && !hasJustCome(view, run, level, stop.waitForPlatform)) return { keys: [] };
    const prey = preyOf(view, stop);
    if (prey && (prey.data.facing !== stop.stomp.heading || Math.abs(prey.x - stop.stomp.whenX) > 6)) return { keys: [] };

    if (stop.action === "walk") {
      run.index++;
      continue;
    }
    if (stop.action === "drop") {
      const isEdgeRight = !"#=".includes(level.rows[stop.row + 1][stop.column + 1]);
      const way = (onward ? onward > 0 : isEdgeRight) ? "ArrowRight" : "ArrowLeft";
      run.leap = { at: view.seconds, hold: 0, way };
      return { keys: [way] };
    }
    run.leap = { at: view.seconds, hold: stop.hold };
    return { keys: [...steer(mouse, prey ? xOf(stop.stomp.column) : placeOf(view, next)), "Space"] };
  }
}
