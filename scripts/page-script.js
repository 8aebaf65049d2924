// Lets Node code import a page's or a thread's code as one string:
// `import text from "./page/main.ts?script"`.
import { dirname, resolve } from "node:path";
import { build } from "esbuild";

const suffix = /\?script$/;

async function moduleFor(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry.replace(suffix, "")],
    bundle: true,
    format: "iife",
    target: "chrome110",
    external: ["node:*"],
    write: false,
  });
  return `export default ${JSON.stringify(outputFiles[0].text)};`;
}

export const esbuildPageScript = {
  name: "page-script",
  setup(bundler) {
    bundler.onResolve({ filter: suffix }, ({ path, importer }) => ({
      path: resolve(dirname(importer), path.replace(suffix, "")),
      suffix: "?script",
    }));
    bundler.onLoad({ filter: /\.ts$/ }, async (file) =>
      file.suffix === "?script" ? { contents: await moduleFor(file.path) } : undefined,
    );
  },
};

export const vitePageScript = {
  name: "page-script",
  enforce: "pre",
  load: (id) => (suffix.test(id) ? moduleFor(id) : undefined),
};
