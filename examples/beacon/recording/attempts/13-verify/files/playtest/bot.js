// Plays The Last Lantern: guards the lantern, shoots the most urgent moth, fetches oil, and
// fights the Queen from beside her lane, so that most of her dust misses the lantern.
const LANTERN = { x: 640, y: 380 };
const SPEED = { drifter: 70, zigzagger: 150, armoured: 55 };
const RADIUS = { drifter: 28, zigzagger: 26, armoured: 36, dust: 14, queen: 85 };
const SPARK = 900;
const WALK = 280;

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const later = (it, t) => ({ x: it.x + (it.data?.vx ?? 0) * t, y: it.y + (it.data?.vy ?? 0) * t });
const timeLeft = (moth) => (gap(moth, LANTERN) - 50) / SPEED[moth.name];

function lead(me, target) {
  let point = later(target, 0);
  for (let i = 0; i < 3; i++) point = later(target, Math.max(0, gap(me, point) - 50) / SPARK);
  return point;
}

/** Whether enough sparks are already on their way to kill it. */
function doomed(moth, sparks) {
  const hits = sparks.filter((spark) => {
    const angle = (spark.angle * Math.PI) / 180;
    for (let t = 0; t <= 0.3; t += 0.02) {
      const at = { x: spark.x + Math.cos(angle) * SPARK * t, y: spark.y + Math.sin(angle) * SPARK * t };
      if (gap(at, later(moth, t)) < RADIUS[moth.name]) return true;
    }
    return false;
  });
  return hits.length >= (moth.data?.hitsLeft ?? 1);
}

function chooseTarget(view, me, moths, queen) {
  const sparks = view.all("spark");
  const [moth] = moths
    .filter((it) => it.visible && gap(me, it) < (it.name === "zigzagger" ? 270 : 420) && !doomed(it, sparks))
    .sort((a, b) => timeLeft(a) - timeLeft(b));
  const move = view.state.queenMove;
  if (!queen || move === "arrive" || gap(me, queen) > 540) return moth;
  const diving = move === "diveWarning" || move === "dive";
  return moth && timeLeft(moth) < (diving ? 0.8 : 3) ? moth : queen;
}

function chooseSpot(view, me, moths, queen) {
  const soonest = Math.min(...moths.map(timeLeft));
  const diving = ["diveWarning", "dive"].includes(view.state.queenMove);
  const oil = view.nearest("oil", me);
  if (oil && !diving && view.state.light < 100 && (soonest > 1.5 || gap(oil, LANTERN) < 280)) return oil;
  if (!queen) return { x: 640, y: 410 };
  return { x: queen.x > LANTERN.x ? 790 : 490, y: 560 };
}

/** The direction that nears the spot without walking into anything. */
function steer(me, spot, hazards) {
  let best;
  for (const dx of [0, -1, 1]) {
    for (const dy of [0, -1, 1]) {
      const pace = WALK / (Math.hypot(dx, dy) || 1);
      const at = (t) => ({ x: clamp(me.x + dx * pace * t, 140, 1140), y: clamp(me.y + dy * pace * t, 90, 640) });
      let cost = gap(at(0.1), spot) + (dx || dy ? 8 : 0);
      for (const hazard of hazards) {
        for (const t of [0.08, 0.16, 0.24, 0.32, 0.4]) {
          cost += Math.max(0, RADIUS[hazard.name] + 32 - gap(at(t), later(hazard, t))) * 3;
        }
      }
      if (!best || cost < best.cost) best = { cost, dx, dy };
    }
  }
  return [["KeyA", "", "KeyD"][best.dx + 1], ["KeyW", "", "KeyS"][best.dy + 1]].filter(Boolean);
}

export default function play(view, memory) {
  if (view.scenes.includes("Title")) return { steps: [{ click: { text: "Play" } }, { wait: 0.5 }] };
  if (view.scenes.includes("Result")) {
    // Let the heading fade in before ending the run.
    memory.endedAt ??= view.seconds;
    return view.seconds - memory.endedAt > 2 ? { done: true } : {};
  }
  const me = view.find("lamplighter");
  if (!me || view.objective === "lose" || view.state.phase === "ending") return {};

  const moths = view.objects.filter((it) => it.scene === "Play" && it.name in SPEED);
  const queen = view.find("queen");
  const hazards = [...moths, ...view.all("dust"), ...(queen ? [queen] : [])];
  const spot = chooseSpot(view, me, moths, queen);
  const input = { keys: steer(me, spot, hazards) };

  const far = gap(me, spot) > 260;
  memory.dashed = far && input.keys.length > 0 && !memory.dashed;
  if (memory.dashed) input.keys.push("Space");

  const target = chooseTarget(view, me, moths, queen);
  if (target) {
    // Aim along the line but close by, so that a press never lands on the corner icons.
    const point = lead(me, target);
    const share = Math.min(1, 70 / (gap(me, point) || 1));
    input.pointer = view.toScreen(me.x + (point.x - me.x) * share, me.y + (point.y - me.y) * share);
    input.down = true;
  }

  const { wave, phase, light } = view.state;
  const status = `wave ${wave} (${phase}), light ${light}`;
  if (status !== memory.status) input.note = memory.status = status;
  return input;
}
