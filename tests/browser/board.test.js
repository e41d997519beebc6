// What is painted and played: sharpness, gliding, scrolling, glyphs, and sound.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PROBE, useArcade } from "./support/arcade.js";
import { until } from "./support/until.js";
import { LAPTOP, PHONE } from "./support/visitor.js";

// The puppet is a red figure on a blue floor of 6 by 3 cells, with a green tile at the top left.
const { visit } = useArcade(PROBE, "tests/guests/puppet.wasm", "tests/releases/1.0.0/snake.wasm");
const DARK = { red: "255,95,95", blue: "95,135,255", green: "95,215,95" };

async function play(address, device = LAPTOP) {
  const player = await visit(device, `/play/${address}`);
  await player.play();
  return player;
}

/** The colours along the board, at this share of its height, each with the number of pixels that have it. */
function runsAcross(player, share) {
  return player.board.evaluate((canvas, down) => {
    const { data } = canvas.getContext("2d").getImageData(0, canvas.height * down, canvas.width, 1);
    const runs = [];
    for (let at = 0; at < data.length; at += 4) {
      const colour = data.slice(at, at + 3).join();
      if (runs.at(-1)?.[0] === colour) runs.at(-1)[1]++;
      else runs.push([colour, 1]);
    }
    return runs;
  }, share);
}

for (const ratio of [1, 1.25, 3]) {
  test(`at ${ratio} device pixels to one, a canvas pixel is a screen's, and cells have no seams`, async () => {
    const player = await play("puppet?mode=still", {
      viewport: { width: 501, height: 457 },
      deviceScaleFactor: ratio,
    });
    const width = await player.board.evaluate((canvas) => canvas.width);
    assert.ok(Math.abs((await player.board.boundingBox()).width * ratio - width) < 0.1);
    assert.deepEqual(await runsAcross(player, 0.1), [
      [DARK.green, width / 6],
      [DARK.blue, (5 * width) / 6],
    ]);
  });
}

/** Presses Right, and gives the figure's left edge in each frame until it has arrived, in cells. */
async function edgesAfterStep(player) {
  await player.page.clock.pauseAt(Date.now() + 60_000);
  const edge = async () => {
    const runs = await runsAcross(player, 0.5);
    const before = runs.slice(
      0,
      runs.findIndex(([colour]) => colour === DARK.red),
    );
    const sum = (some) => some.reduce((pixels, [, length]) => pixels + length, 0);
    return (6 * sum(before)) / sum(runs);
  };
  const start = await edge();
  await player.press("ArrowRight");
  await until(() => player.received("sound"));
  const edges = [];
  while (edges.at(-1) !== 1 && edges.length < 100) {
    await player.page.clock.runFor(16);
    edges.push((await edge()) - start);
  }
  return edges;
}

test("a figure glides frame by frame, and leaves no trail", async () => {
  const player = await play("puppet?mode=still");
  const edges = await edgesAfterStep(player);
  assert.ok(new Set(edges).size > 5 && edges.at(-1) === 1, String(edges));
  assert.deepEqual(edges, edges.toSorted());
  const colours = (await runsAcross(player, 0.5)).map(([colour]) => colour);
  assert.deepEqual(colours, [DARK.blue, DARK.red, DARK.blue]);
});

test("with reduced motion it jumps", async () => {
  const player = await play("puppet?mode=still", { ...LAPTOP, reducedMotion: "reduce" });
  assert.deepEqual((await edgesAfterStep(player)).filter(Boolean), [1]);
});

test("a cue plays its note, and muting outlasts a reload", async () => {
  const player = await visit(LAPTOP, "/");
  await player.context.addInitScript(() => {
    const { setValueAtTime } = window.AudioParam.prototype;
    window.hertz = [];
    window.AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) window.hertz.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });
  const heardAfterStep = async () => {
    await player.page.evaluate(() => delete window.recorded.received.sound);
    await player.press("ArrowRight");
    await until(() => player.received("sound"));
    return player.page.evaluate(() => window.hertz.splice(0));
  };
  await player.open("/play/puppet?mode=still");
  await player.play();
  // The device takes a moment to start after the first key.
  assert.equal(await until(async () => (await heardAfterStep())[0]), 440);
  await player.click("Mute");
  await player.page.evaluate(() => (window.hertz = []));
  assert.deepEqual(await heardAfterStep(), []);
  await player.page.reload();
  assert.equal(await player.control("Mute").getAttribute("aria-pressed"), "true");
});

test("a large board keeps cells that can be seen, and follows its hero", async () => {
  const player = await play("probe?mode=map", PHONE);
  await player.press(...Array(45).fill("ArrowRight"));
  await player.see("at 0 45");
  const { x, y, width } = await player.board.boundingBox();
  const columnAt = async (share) => {
    await player.clickAt({ x: x + width * share, y: y + 5 });
    return (await player.sent("click")).at(-1).column;
  };
  await until(async () => (await columnAt(0.02)) > 5);
  const [first, last] = [await columnAt(0.02), await columnAt(0.98)];
  assert.ok(first < 45 && last > 45 && last - first < 40, `${first} to ${last}`);
});

test("a game with only glyphs is painted in the player's theme, in the gallery too", async () => {
  const player = await visit(LAPTOP, "/settings");
  await player.page.getByLabel("Theme").selectOption("Light");
  await player.page.locator("html.light").waitFor();
  await player.open("/play/snake");
  await player.page.locator(".thumbnail canvas").waitFor();
  await player.click("Classic");
  await player.click("Start");
  await player.board.waitFor();
  const colours = (await runsAcross(player, 0.52)).map(([colour]) => colour);
  assert.ok(colours.includes("238,238,238") && colours.includes("0,135,0"), String(colours));
  await player.photograph("laptop-snake");
});
