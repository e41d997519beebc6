// Keys, input methods and a gamepad, as devices really send them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PROBE, useArcade } from "./support/arcade.js";
import { until } from "./support/until.js";
import { LAPTOP } from "./support/visitor.js";

const { visit } = useArcade(PROBE);

async function probe(mode) {
  const player = await visit(LAPTOP, `/play/probe?mode=${mode}`);
  await player.play();
  return player;
}

/** A key as a layout that Playwright lacks sends it. */
async function pressAs(player, key, code, modifiers = 0) {
  for (const type of ["keyDown", "keyUp"]) {
    const text = type === "keyDown" ? key : undefined;
    await player.devtools.send("Input.dispatchKeyEvent", { type, key, code, text, modifiers });
  }
}

test("a release matches its press, though Shift has changed, and a held key repeats", async () => {
  const player = await probe("keys");
  const { keyboard } = player.page;
  await keyboard.down("Shift");
  await keyboard.down("KeyL");
  await keyboard.up("Shift");
  await keyboard.up("KeyL");
  assert.deepEqual(await player.sentInputs(), ["press lift", "release lift"]);
  await keyboard.down("ArrowRight");
  await player.see(/Inputs (?:[6-9]|\d\d)/);
  await keyboard.up("ArrowRight");
  assert.deepEqual([...new Set(await player.sentInputs())], ["press slide"]);
});

test("a letter goes by the layout, and one of another alphabet by its place", async () => {
  const player = await probe("keys");
  await pressAs(player, "f", "KeyY");
  await pressAs(player, "а", "KeyF");
  await pressAs(player, "u", "KeyF");
  assert.deepEqual(await player.sentInputs(), ["press fire", "press fire"]);
});

test("the browser keeps its own keys, and the host gets Esc and F1", async () => {
  const player = await probe("keys");
  await player.press("Control+f", "Alt+l", "F4");
  assert.deepEqual(await player.sentInputs(), []);
  await player.press("F1");
  await player.see("Help F Fire");
  assert.doesNotMatch(await player.text(), /Ctrl|F5|terminal/);
  await player.press("Escape");
  await player.page.getByRole("dialog").waitFor({ state: "detached" });
  await player.press("f");
  await player.see("1 press fire");
});

test("an accent and an input method send only what they make, and their Enter sends nothing", async () => {
  const player = await probe("letters");
  await player.compose("´");
  await player.page.keyboard.insertText("á");
  await player.compose("にほ");
  const enter = { type: "keyDown", key: "Enter", windowsVirtualKeyCode: 229 };
  await player.devtools.send("Input.dispatchKeyEvent", enter);
  await player.page.keyboard.insertText("日本");
  await player.press("e", "Backspace");
  const expected = ["character á", "character 日", "character 本", "character e", "backspace"];
  assert.deepEqual(await player.sentInputs(), expected);
});

test("a line is edited in a real field, and what a game repeats stays text", async () => {
  const player = await probe("words");
  await player.page.keyboard.type("<img src=x>ndú");
  await player.press("ArrowLeft", "ArrowLeft", "ArrowLeft");
  await player.page.keyboard.insertText("Ña");
  await player.press("Enter");
  await player.see("1 line <img src=x>Ñandú");
  assert.equal(await player.page.locator("img").count(), 0);
  await player.page.keyboard.insertText("x".repeat(100_000));
  await player.press("Enter");
  await player.see("Inputs 2");
});

test("a clicked button leaves the keys to the game, and a right click is the game's", async () => {
  const player = await probe("keys");
  await player.click("Mute");
  await player.click("Fire");
  await player.press("Space", "f");
  assert.equal(await player.control("Mute").getAttribute("aria-pressed"), "true");
  const { x, y } = await player.middleOf(player.cell(2, 3));
  await player.page.mouse.click(x, y, { button: "right" });
  await player.see("1 click main 1 2 secondary");
  assert.deepEqual(await player.sentInputs(), ["press fire", "press fire", "click 1 2"]);
});

test("a real-time match pauses when the window loses the keyboard", async () => {
  const player = await probe("clock");
  await player.page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await player.see("Paused");
});

test("a key is rebound by pressing it", async () => {
  const player = await visit(LAPTOP, "/keys/probe?mode=keys");
  await player.click("Fire");
  await player.see("Press the new key");
  await pressAs(player, "ñ", "Semicolon");
  await player.see(/Fire .*Ñ/);
  await player.open("/play/probe?mode=keys");
  await player.play();
  await pressAs(player, "ñ", "Semicolon");
  await player.see("1 press fire");
});

test("a gamepad chooses in menus, plays and pauses", async () => {
  const player = await visit(LAPTOP, "/play/probe");
  await player.see("How to play");
  // Chromium has no way to plug one in, so the page is given what the standard says that it would get.
  await player.page.evaluate(() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
    window.dispatchEvent(new Event("gamepadconnected"));
  });
  const set = (button, pressed) =>
    player.page.evaluate(
      ([at, isDown]) => {
        if (at < 0) window.pad.axes[0] = isDown ? -1 : 0;
        else window.pad.buttons[at].pressed = isDown;
        return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      },
      [button, pressed],
    );
  const push = (button) => set(button, true).then(() => set(button, false));
  const [a, b, start, down, stickLeft] = [0, 1, 9, 13, -1];
  await push(down);
  await push(a);
  await player.play();
  await push(a);
  await player.see("1 press fire");
  await push(stickLeft);
  await player.see("1 press back");
  await push(start);
  await player.see("Paused");
  await push(b);
  await until(async () => !(await player.text()).includes("Paused"));
});
