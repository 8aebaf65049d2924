export default function play(view) {
  if (view.scenes.includes("Title")) return { steps: [{ click: { text: "Start" } }] };
  const [jar, star] = [view.find("jar"), view.find("star")];
  if (!star) return { done: true };
  if (view.objective === "lose" || Math.abs(star.x - jar.x) < 30) return {};
  return { keys: [star.x < jar.x ? "ArrowLeft" : "ArrowRight"] };
}
