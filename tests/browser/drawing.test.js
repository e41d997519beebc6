// The pixels of the picture.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { paintSample } from "./support/pixels.js";
import { LAPTOP } from "./support/visitor.js";

const { visit } = useArcade();

test("shades, corners and every weight of line join at any size of cell", async () => {
  const { page } = await visit(LAPTOP, "/text");
  for (let width = 6; width <= 29; width++) {
    for (const height of [2 * width - 1, 2 * width, 3 * width]) {
      const count = (...rows) => page.evaluate(paintSample, { rows, cell: { width, height } });
      // The paper is one patch outside a closed frame, and one inside each of its rooms.
      const patches = await Promise.all([
        count("╭─┬╮", "├─┼┤", "╰─┴╯"),
        count("┏━┓", "┃ ┃", "┗━┛"),
        count("╔═╗", "║ ║", "╚═╝"),
        count("▗▄▖", "▐ ▌", "▝▀▘"),
      ]);
      const papers = patches.map(({ paperPatches }) => paperPatches);
      assert.deepEqual(papers, [5, 2, 3, 2], `${width} x ${height}`);
      assert.equal((await count("▒▒", "▒▒")).colours, 1);
    }
  }
});

test("a key repaints a few cells, and the grid settles at once", async () => {
  const player = await visit(LAPTOP, "/play/ghosts?mode=computer");
  await player.see("choose a ghost");
  assert.equal((await player.sent("window")).length, 1);
  await player.page.evaluate(() => {
    const context = document.querySelector("canvas").getContext("2d");
    const { setTransform } = context;
    window.painted = 0;
    context.setTransform = (...matrix) => {
      window.painted++;
      setTransform.apply(context, matrix);
    };
  });
  await player.press("7");
  await player.see("› 7");
  const painted = await player.page.evaluate(() => window.painted);
  assert.ok(painted > 0 && painted < 10, `${painted} cells`);
  assert.deepEqual(await player.sent("window"), []);
});

test("the page takes the player's theme", async () => {
  const player = await visit(LAPTOP, "/");
  await player.click("Settings");
  await player.click("Theme");
  await player.click("Light");
  await player.see(/Theme.*Light/);
  const { theme } = await player.outline();
  const background = await player.page.evaluate(
    () => window.getComputedStyle(document.documentElement).backgroundColor,
  );
  const channels = [16, 8, 0].map((shift) => (theme.paper >> shift) & 255);
  assert.equal(background, `rgb(${channels.join(", ")})`);
  assert.ok(channels.every((channel) => channel > 200));
  await player.photograph("laptop-light");
});
