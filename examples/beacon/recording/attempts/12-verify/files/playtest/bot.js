// Guards the lantern: shoots whatever arrives soonest, leads its shots, and fetches oil.
const LANTERN = { x: 640, y: 370 };
const SPARK_SPEED = 850;
/** How fast each threat closes on the lantern, in px/s. */
const CLOSING = { drifter: 75, zigzagger: 130, armoured: 55, dust: 170 };
const dist = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const clamp = (v, lo, hi) => Math.max(lo, Math.min(hi, v));

/** Whether something flying straight will pass within `radius` of a point. */
function willHit(o, point, radius) {
  const speed = Math.hypot(o.vx, o.vy);
  if (speed < 1) return false;
  const [dx, dy] = [point.x - o.x, point.y - o.y];
  return dx * o.vx + dy * o.vy > 0 && Math.abs(dx * o.vy - dy * o.vx) / speed < radius;
}

/** Nothing has a physics body, so velocities come from the last tick's positions. */
function track(view, memory, names) {
  const dt = view.seconds - memory.time;
  const things = names.flatMap((name) => view.all(name)).map((o) => {
    const last = dt > 0 && memory.last?.[o.id];
    return { ...o, vx: last ? (o.x - last.x) / dt : 0, vy: last ? (o.y - last.y) / dt : 0 };
  });
  memory.time = view.seconds;
  memory.last = Object.fromEntries(things.map((o) => [o.id, { x: o.x, y: o.y }]));
  return things;
}

function lead(from, o) {
  let { vx, vy } = o;
  if (o.name === "zigzagger" && dist(from, o) > 200) {
    // From afar, aim at the middle of the zig-zag.
    const k = CLOSING.zigzagger / dist(o, LANTERN);
    [vx, vy] = [(LANTERN.x - o.x) * k, (LANTERN.y - o.y) * k];
  }
  let at = o;
  for (let i = 0; i < 3; i++) {
    const t = Math.max(0, dist(from, at) - 40) / SPARK_SPEED;
    at = { x: o.x + vx * t, y: o.y + vy * t };
  }
  return at;
}

export default function play(view, memory) {
  const { scenes, state } = view;
  if (scenes.includes("Result")) return { done: true };
  if (scenes.includes("Title")) return { steps: [{ click: { name: "playButton" } }, { wait: 0.6 }] };
  const player = view.find("lamplighter");
  if (!player || view.objective === "let the lantern go out") return {};

  const things = track(view, memory, [...Object.keys(CLOSING), "queen", "spark"]);
  const queen = things.find((o) => o.name === "queen" && o.visible);
  const sparks = things.filter((o) => o.name === "spark");
  const threats = things
    .filter((o) => o.name in CLOSING && o.visible)
    .filter((o) => o.name !== "dust" || willHit(o, LANTERN, 62) || willHit(o, player, 38))
    .map((o) => {
      const hits = o.data?.hitsLeft ?? 1;
      const coming = sparks.filter((s) => willHit(s, lead(s, o), 24)).length;
      const eta = (dist(o, LANTERN) - 44) / CLOSING[o.name] - (hits - 1) * 0.25;
      return { ...o, eta: eta + (coming >= hits ? 2 : 0) };
    })
    .sort((a, b) => a.eta - b.eta);
  const urgent = threats[0];
  const spare = urgent?.eta ?? Infinity;
  const diving = state.queenAction === "diveWarning" || state.queenAction === "dive";
  const target = queen && spare > (diving ? 0.8 : 2) ? queen : urgent;

  const oil = view.nearest("oil", player);
  const fetching = oil && (!urgent && !queen || (state.light <= 88 && (spare > 1.5 || dist(oil, player) < 160)));
  const goal = fetching ? oil : LANTERN;
  const keys = [];
  if (Math.abs(goal.x - player.x) > 18) keys.push(goal.x < player.x ? "KeyA" : "KeyD");
  if (Math.abs(goal.y - player.y) > 18) keys.push(goal.y < player.y ? "KeyW" : "KeyS");
  memory.dashed = !memory.dashed && state.dashCooldown === 0 && dist(goal, player) > 220;
  if (memory.dashed) keys.push("Space");

  const stage = `${state.phase} ${state.wave}`;
  const note = stage === memory.stage ? {} : { note: `${stage}: light ${state.light}` };
  memory.stage = stage;
  if (!target) return { keys, ...note };
  // Point a short way along the line of fire, which keeps the mouse clear of the HUD's buttons.
  const at = lead(player, target);
  const k = Math.min(1, 160 / (dist(player, at) || 1));
  const aim = view.toScreen(player.x + (at.x - player.x) * k, player.y + (at.y - player.y) * k);
  const pointer = { x: clamp(aim.x, 5, view.width - 5), y: clamp(aim.y, 80, view.height - 5) };
  return { keys, pointer, down: true, ...note };
}
