// A laptop's keyboard and mouse.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { LAPTOP } from "./support/visitor.js";

const { visit } = useArcade();

async function atPrompt() {
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await visit({ ...LAPTOP, permissions }, "/play/candy?mode=fixed");
  await player.see("Move 1 of 10");
  return player;
}

test("a release matches its press, though Shift has changed", async () => {
  const player = await atPrompt();
  const { keyboard } = player.page;
  await keyboard.down("KeyX");
  await keyboard.down("Shift");
  await keyboard.down("KeyX");
  await keyboard.up("KeyX");
  await keyboard.up("Shift");
  assert.deepEqual(await player.sentKeys(), ["press x", "repeat x", "release x"]);
});

test("the browser keeps its own keys, and the host gets Esc and F1 to F3", async () => {
  const player = await atPrompt();
  await player.page.evaluate(() => {
    window.taken = [];
    window.addEventListener("keydown", ({ key, defaultPrevented }) => {
      if (defaultPrevented) window.taken.push(key);
    });
  });
  await player.press("F5", "F11", "F12", "Control+f", "Alt+d", "Meta+l", "Tab", "F1");
  await player.see("Help");
  await player.press("Escape", "F2", "F3");
  const keys = ["F1", "Escape", "F2", "F3"];
  assert.deepEqual(await player.page.evaluate(() => window.taken), keys);
  const strokes = keys.flatMap((key) => [`press ${key}`, `release ${key}`]);
  assert.deepEqual(await player.sentKeys(), strokes);
});

test("an accent and an input method send only what they make", async () => {
  const player = await atPrompt();
  await player.press("7");
  await player.compose("´");
  await player.page.keyboard.insertText("ñ");
  await player.compose("ni");
  await player.page.keyboard.insertText("日本");
  await player.see(/› 7ñ日 ?本/);
  const texts = (await player.sent("text")).map(({ text }) => text);
  assert.deepEqual(texts, ["ñ", "日本"]);
});

test("a paste is typed, and a huge one does not end the visit", async () => {
  const player = await atPrompt();
  const paste = async (text) => {
    await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await player.press("Control+v");
  };
  await paste("9 1 9 2");
  await player.see("› 9 1 9 2");
  await player.press("Enter");
  await player.see("Move 2 of 10");
  await paste("ñ".repeat(100_000));
  await player.see("ñññ");
  assert.equal((await player.sent("open")).length, 1);
});

test("a clicked button leaves the keys to the game, and Tab reaches it", async () => {
  const player = await atPrompt();
  await player.clickButton("Pause");
  await player.see("Paused");
  await player.press("Enter");
  await player.seeScreen("match");
  await player.press("Tab", "Tab");
  await player.button("Help").and(player.page.locator(":focus")).waitFor();
  await player.press("Enter");
  await player.see("─ Help ─");
});

test("a real-time match pauses when the window loses the keyboard", async () => {
  const player = await visit(LAPTOP, "/play/tetris?mode=marathon");
  await player.seeScreen("match");
  await player.page.evaluate(() => window.dispatchEvent(new window.Event("blur")));
  await player.see("Paused");
});

test("a notch of the wheel moves one entry, and a right click is the game's", async () => {
  const player = await visit(LAPTOP, "/");
  await player.see(/▸ 1 /);
  await player.page.mouse.move(300, 300);
  await player.page.mouse.wheel(0, 120);
  await player.see(/▸ 2 /);
  await player.page.mouse.click(300, 300, { button: "right" });
  const [click] = await player.sent("down");
  assert.equal(click.button, "secondary");
});
