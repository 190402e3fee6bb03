// Lints each text of a JSON list with harper.js, and prints the seconds that took once it was warm.
// Usage: node harper.mjs FOLDER_WITH_NODE_MODULES TEXTS.json
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, file] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(join(resolve(folder), "node_modules/harper.js/dist", name)));
const [{ LocalLinter }, { binary }] = await Promise.all([load("index.js"), load("binary.js")]);
const linter = new LocalLinter({ binary });
const [first, ...texts] = JSON.parse(readFileSync(file, "utf8"));

async function check(text) {
  for (const lint of await linter.lint(text, { language: "plaintext" })) {
    lint.message();
    lint.suggestions();
  }
}

await check(first);
const start = performance.now();
for (const text of texts) await check(text);
console.log((performance.now() - start) / 1000);
