// Builds dist/ without Gatecrew. With --serve, serves it and rebuilds the code on each reload.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { context } from "esbuild";

const { images, sounds } = JSON.parse(readFileSync("assets/manifest.json", "utf8"));
const files = [...Object.values(images), ...Object.values(sounds)];

rmSync("dist", { recursive: true, force: true });
for (const path of ["index.html", "assets/fonts", ...files]) {
  cpSync(path, `dist/${path}`, { recursive: true });
}
cpSync("node_modules/phaser/dist/phaser.min.js", "dist/phaser.js");
cpSync("node_modules/phaser/LICENSE.md", "dist/phaser.LICENSE.txt");
const packed = files.map((path) => [path, readFileSync(path, "base64")]);
writeFileSync("dist/packed.js", `var packedFiles = ${JSON.stringify(Object.fromEntries(packed))};`);

const phaserFromPage = {
  name: "phaser-from-page",
  setup(build) {
    build.onResolve({ filter: /^phaser$/ }, ({ path }) => ({ path, namespace: "page" }));
    build.onLoad({ filter: /./, namespace: "page" }, () => ({
      contents: "module.exports = globalThis.Phaser;",
    }));
  },
};
const serve = process.argv.includes("--serve");
const bundler = await context({
  entryPoints: ["src/main.ts"],
  outfile: "dist/game.js",
  bundle: true,
  minify: !serve,
  sourcemap: serve && "inline",
  plugins: [phaserFromPage],
  logLevel: "info",
});
await bundler.rebuild();
await (serve ? bundler.serve({ servedir: "dist", host: "127.0.0.1" }) : bundler.dispose());
