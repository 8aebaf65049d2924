// A scripted agent: it leaves the tea unpriced until a failure tells it so.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const { item, outputs, rework } = JSON.parse(readFileSync(0, "utf8"));
const goods = {
  tea: [{ name: "green tea", price: rework ? 3 : 0 }],
  cake: [{ name: "seed cake", price: 4.5 }],
}[item];
mkdirSync("prices", { recursive: true });
writeFileSync(outputs[0], JSON.stringify({ goods }));
