// Fingers, soft keyboards, and phones of every size.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PROBE, useArcade } from "./support/arcade.js";
import { until } from "./support/until.js";
import { PHONE, SIDEWAYS, SMALLEST } from "./support/visitor.js";

const { visit } = useArcade(PROBE);

async function play(address, device = PHONE) {
  const player = await visit(device, `/play/${address}`);
  await player.play();
  return player;
}

test("two thumbs hold two actions, and one rolls over the arrows", async () => {
  const player = await play("probe?mode=clock");
  const [lift, back, slide] = await Promise.all(
    ["Lift", "Back", "Slide"].map((name) => player.middleOf(player.control(name))),
  );
  await player.touch("touchStart", { ...lift, id: 0 });
  await player.touch("touchStart", { ...lift, id: 0 }, { ...back, id: 1 });
  await player.touch("touchMove", { ...lift, id: 0 }, { ...slide, id: 1 });
  await player.see("1 press slide");
  await player.touch("touchEnd");
  await player.see("1 release lift");
  const inputs = [...new Set(await player.sentInputs())];
  assert.deepEqual(inputs, ["press lift", "press back", "press slide", "release lift"]);
});

test("a slow swipe down lowers a piece cell by cell, and a quick one drops it", async () => {
  const player = await play("tetris?mode=advanced");
  const cell = (await player.board.boundingBox()).width / 10;
  await player.swipeDown(4.4 * cell, 2000);
  assert.deepEqual(await player.sentInputs(), Array(4).fill("press down"));
  await player.swipeDown(4.4 * cell, 60);
  assert.deepEqual(await player.sentInputs(), ["press drop"]);
});

test("a cancelled drag sends nothing, and a long press is the second button", async () => {
  const player = await play("probe?mode=keys");
  await player.touch("touchStart", await player.middleOf(player.cell(1, 1)));
  await player.touch("touchMove", await player.middleOf(player.cell(1, 3)));
  await player.touch("touchCancel");
  await player.touch("touchStart", await player.middleOf(player.cell(4, 4)));
  await player.see("1 click main 3 3 secondary");
  await player.touch("touchEnd");
  await player.click("Fire");
  const inputs = await player.sentInputs();
  assert.deepEqual(inputs.slice(-2), ["click 3 3", "press fire"]);
  assert.ok(!inputs.includes("click 0 2"), String(inputs));
});

test("two people at one screen each get their own controls", async () => {
  const player = await play("tetris?mode=versus");
  for (const name of ["Player 2", "Player 1"]) {
    await player.page.getByRole("group", { name }).getByRole("button", { name: "Drop" }).tap();
  }
  assert.deepEqual(await player.sentInputs(), ["press hard 1", "press hard 0"]);
  await player.photograph("phone-versus");
});

test("one's own well is large, and the rival's small", async () => {
  const player = await play("tetris?mode=computer");
  const own = await player.board.boundingBox();
  const rival = await player.page.locator(".side canvas").first().boundingBox();
  assert.ok(own.width > 250 && own.height > 3 * rival.height, JSON.stringify([own, rival]));
  await player.photograph("phone-rival");
});

test("on the smallest phones held sideways, a well shows from top to bottom", async () => {
  for (const mode of ["marathon", "computer", "versus"]) {
    const device = { ...SMALLEST, viewport: { width: 520, height: 320 } };
    const player = await visit(device, `/play/tetris?mode=${mode}`);
    await player.board.waitFor();
    const rowsInSight = () =>
      player.page
        .locator(".main .pane")
        .evaluate((pane) => pane.offsetHeight / parseFloat(pane.style.getPropertyValue("--row")));
    await until(async () => (await rowsInSight()) > 19.9);
    await player.page.close();
  }
});

test("no stat is cut off on the smallest phone, however many there are", async () => {
  const player = await play("tetris?mode=sprint", SMALLEST);
  const fit = await player.page
    .locator(".stats dd")
    .evaluateAll((all) => all.map((value) => value.scrollWidth <= value.clientWidth));
  assert.deepEqual(fit, Array(7).fill(true));
});

test("a soft keyboard's words are sent as they change", async () => {
  const player = await play("probe?mode=letters");
  await player.page.getByLabel("Letters?").tap();
  for (const word of ["s", "so", "sa"]) await player.compose(word);
  await player.page.keyboard.insertText("sal");
  const inputs = ["character s", "character o", "backspace", "character a", "character l"];
  assert.deepEqual(await player.sentInputs(), inputs);
});

test("the pad makes room for a soft keyboard, and is back when that hides with the field still focused", async () => {
  const player = await play("tetris?mode=basic");
  const field = player.page.getByRole("textbox");
  await field.tap();
  await player.page.setViewportSize({ width: 390, height: 420 });
  await until(async () => {
    const { y, height } = await field.boundingBox();
    return y + height <= 420 && (await player.page.locator("html.typing").count()) > 0;
  });
  await player.page.keyboard.insertText("3");
  await player.page.setViewportSize(PHONE.viewport);
  await player.page.locator("html:not(.typing) #line:focus").waitFor();
  await player.click("Send");
  await player.see("To go");
});

test("the board fits, and nothing covers it, however a phone is held, down to the smallest", async () => {
  const games = {
    "candy?mode=journey": true,
    "ghosts?mode=computer": true,
    "pacman?mode=deluxe": true,
  };
  for (const [address, fillsWidth] of Object.entries({ ...games, "tetris?mode=marathon": false })) {
    const player = await visit(PHONE, `/play/${address}`);
    await player.board.waitFor();
    for (const { viewport } of [PHONE, SIDEWAYS, SMALLEST]) {
      await player.page.setViewportSize(viewport);
      let boxes;
      const fits = async () => {
        boxes = await player.page
          .locator(".main canvas, .bar button, .pad button, .stats dd")
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
        const board = await player.board.boundingBox();
        const [right, bottom] = [board.x + board.width - 1, board.y + board.height - 1];
        const isOver = (box) =>
          box.left < right &&
          box.right > board.x + 1 &&
          box.top < bottom &&
          box.bottom > board.y + 1;
        const isInSight = (box) =>
          box.left >= 0 &&
          box.top >= 0 &&
          box.right <= viewport.width &&
          box.bottom <= viewport.height;
        const least = fillsWidth && viewport === PHONE.viewport ? 0.94 * viewport.width : 120;
        return boxes.every(isInSight) && boxes.filter(isOver).length === 1 && board.width >= least;
      };
      await until(fits, () => `${address} to fit ${JSON.stringify([viewport, boxes])}`);
    }
    await player.page.close();
  }
});
