// A phone's pad, gestures and soft keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { PHONE, SIDEWAYS } from "./support/visitor.js";

const { visit } = useArcade();

async function middleOf(player, key) {
  const { x, y, width, height } = await player.page.locator(`[data-key="${key}"]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("menus have tall rows, which a swipe scrolls and a tap opens", async () => {
  const player = await visit({ ...PHONE, locale: "es" }, "/");
  const first = await player.see(/▸ 1 /);
  const from = await player.pointOf({ ...first, row: first.row + 1 });
  const to = await player.pointOf(first);
  assert.ok(from.y - to.y >= 30);
  await player.photograph("phone-menu");
  await player.drag(from, { ...to, y: to.y - 5 });
  await player.see(/▸ 2 /);
  await player.click("PacMan");
  await player.reach("/play/pacman");
  await player.photograph("phone-modes");
});

test("two thumbs hold two keys, and one rolls over the d-pad", async () => {
  const player = await visit(PHONE, "/play/tetris?mode=marathon");
  await player.seeScreen("match");
  const left = { id: 1, ...(await middleOf(player, "ArrowLeft")) };
  const right = { id: 1, ...(await middleOf(player, "ArrowRight")) };
  const turn = { id: 2, ...(await middleOf(player, "z")) };
  await player.touch("touchStart", left);
  await player.touch("touchStart", left, turn);
  await player.touch("touchMove", right, turn);
  await player.page.locator('.held[data-key="ArrowRight"]').waitFor();
  await player.touch("touchEnd", turn);
  await player.touch("touchEnd");
  await player.page.locator(".held").first().waitFor({ state: "detached" });
  assert.deepEqual(await player.sentKeys(), [
    "press ArrowLeft",
    "press z",
    "release ArrowLeft",
    "press ArrowRight",
    "release z",
    "release ArrowRight",
  ]);
  assert.equal(await player.page.evaluate(() => window.visualViewport.scale), 1);
});

test("the pad works a dialog, and the board stays still under it", async () => {
  const player = await visit(PHONE, "/play/ghosts?mode=computer");
  await player.seeScreen("match");
  await player.sent();
  await player.clickButton("Pause");
  await player.see("▸ Resume");
  await player.clickButton("Down");
  await player.see("▸ Help");
  await player.photograph("phone-pause");
  await player.clickButton("Choose");
  await player.see("─ Help ─");
  assert.deepEqual(await player.sent("window"), []);
});

test("a soft keyboard's words are sent as they change", async () => {
  const player = await visit(PHONE, "/play/candy?mode=fixed");
  await player.clickButton("Keyboard");
  await player.page.locator("#keys:focus").waitFor();
  await player.page.setViewportSize({ width: 390, height: 500 });
  await player.compose("98");
  await player.see("› 98");
  await player.compose("9");
  await player.page.keyboard.insertText("9 1 9 2");
  await player.see("› 9 1 9 2");
  await player.photograph("phone-typing");
  await player.press("Enter");
  await player.see("Move 2 of 10");
});

test("a tap opens the keyboard at a prompt that needs it", async () => {
  const player = await visit(PHONE, "/play/tetris?mode=basic");
  await player.click("How many");
  await player.page.locator("#keys:focus").waitFor();
});

test("every layout follows the phone as it turns, down to a small one", async () => {
  const player = await visit(PHONE, "/play/tetris?mode=marathon");
  await player.seeScreen("match");
  for (const viewport of [SIDEWAYS.viewport, { width: 360, height: 600 }]) {
    const before = await player.lines();
    await player.page.setViewportSize(viewport);
    await player.waitFor((lines) => lines.length > 0 && lines.length !== before.length);
    await player.see("Hold");
    await player.see("Next");
  }
  await player.photograph("phone-small");
});
