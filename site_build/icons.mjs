// Draws the app's icons from the page's own: node icons.mjs ICON FOLDER SIZE...

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [icon, folder, ...sizes] = process.argv.slice(2);
const renderer = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
await initWasm(readFileSync(renderer));

// A home screen cuts its own shape, so the felt fills the square and the cards keep to the middle.
const cards = readFileSync(icon, "utf8").replace(
  "<svg",
  '<svg x="19" y="19" width="62" height="62"',
);
const square = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <radialGradient id="felt" r=".75"><stop stop-color="#27865f"/><stop offset="1" stop-color="#12432f"/></radialGradient>
  <rect width="100" height="100" fill="url(#felt)"/>${cards}</svg>`;

for (const size of sizes) {
  const drawn = new Resvg(square, { fitTo: { mode: "width", value: Number(size) } }).render();
  writeFileSync(`${folder}/icon-${size}.png`, drawn.asPng());
}
