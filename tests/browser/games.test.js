// Each bundled game, from the home page to its end screen: by pointer alone, and by keys alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { until } from "./support/until.js";
import { BOTH } from "./support/visitor.js";

const { visit } = useArcade();

/** A guest who makes the table is asked for a name first. */
async function skipName(player, choose) {
  await player.see(/Stay nameless|Watch the replay/);
  if (/Stay nameless/.test(await player.text())) await choose("Stay nameless");
}

/** It also keeps the board in sight for the tests' pictures. */
async function finish(player, choose, name) {
  await skipName(player, choose);
  await player.see("Watch the replay");
  await player.photograph(name);
  await choose("Back to the menu");
  await player.see("How to play");
}

/** The labels of the cells that a hint marks. */
async function hintedCells(player) {
  const plan = await until(async () => (await player.received("match")).hint?.Ready?.[1]);
  return plan.cells.map(({ row, column }) => [9 - row, column + 1]);
}

for (const [kind, device] of BOTH) {
  const byPointer = async (...names) => {
    const player = await visit(device, "/");
    for (const name of names) await player.click(name);
    await player.play();
    return [player, (name) => player.click(name)];
  };
  const byKeys = async (...names) => {
    const player = await visit(device, "/");
    for (const name of names) await player.chooseByKeys(name);
    await player.play();
    return [player, (name) => player.chooseByKeys(name)];
  };

  test(`MiniCandyCrash on a ${kind}, by pointer`, async () => {
    const [player, choose] = await byPointer("MiniCandyCrash", "Fixed board");
    assert.match(await player.page.locator(".question").innerText(), /Drag a candy[^0]*$/);
    assert.equal(await player.page.locator(".pad button").count(), 0);
    await player.clickCell(9, 1);
    await player.clickCell(9, 2);
    await player.see("Move 2 of 10");
    await player.click("Hint");
    await player.see("practice?");
    await player.click("Hint");
    const [from, to] = await hintedCells(player);
    // A drag makes its swap even if a tap has picked its candy.
    await player.clickCell(...from);
    await player.see("Now a neighbour");
    await player.drag(
      await player.middleOf(player.cell(...from)),
      await player.middleOf(player.cell(...to)),
    );
    await player.see("Move 3 of 10");
    await player.click("Pause");
    await choose("Back to the menu");
    await player.click("Back");
    await player.see("Continue MiniCandyCrash · Fixed board");
  });

  test(`MiniCandyCrash on a ${kind}, by keys`, async () => {
    const [player, choose] = await byKeys("MiniCandyCrash", "Fixed board");
    await player.press(...Array(8).fill(["ArrowUp", "ArrowLeft"]).flat(), "Space", "ArrowRight");
    await player.see("Move 2 of 10");
    await player.type("0 0 0 0");
    await finish(player, choose, `${kind}-candy-end`);
  });

  test(`Tetris on a ${kind}, by pointer`, async () => {
    const [player, choose] = await byPointer("Tetris", "Marathon", "Start");
    const cell = (await player.board.boundingBox()).width / 10;
    await player.sent();
    await player.clickAt(await player.middleOf(player.board));
    await player.swipe(3.4 * cell, 0);
    const inputs = await player.sentInputs();
    assert.deepEqual(inputs, ["press clockwise", "press right", "press right", "press right"]);
    await player.click("Hold");
    const drop = await player.middleOf(player.control("Drop"));
    await player.repeatUntil(/No room/, () => player.clickAt(drop));
    await finish(player, choose, `${kind}-tetris-end`);
  });

  test(`Tetris on a ${kind}, by keys`, async () => {
    const [player, choose] = await byKeys("Tetris", "Marathon", "Start");
    await player.press("ArrowLeft", "ArrowUp", "c", "Space");
    await player.see("Pieces 1 ");
    await player.repeatUntil(/No room/, () => player.press("Space"));
    await finish(player, choose, `${kind}-tetris-end-keys`);
  });

  test(`Ghosts on a ${kind}, by pointer`, async () => {
    const [player, choose] = await byPointer("Ghosts", "As a guest", "Start");
    await player.clickCell(2, 2);
    await player.see("choose where");
    await player.clickCell(3, 2);
    await player.see("Player 2, choose a ghost");
    await player.drag(
      await player.middleOf(player.cell(5, 5)),
      await player.middleOf(player.cell(4, 5)),
    );
    await player.see("Moves 2");
    await player.click("Pause");
    await player.click("Resign");
    await player.click("Player 1 resigns");
    await finish(player, choose, `${kind}-ghosts-end`);
  });

  test(`Ghosts on a ${kind}, by keys`, async () => {
    const [player, choose] = await byKeys("Ghosts", "Against the computer", "Start");
    const corner = Array(5).fill(["ArrowDown", "ArrowLeft"]).flat();
    await player.press(...corner, "ArrowRight", "ArrowUp", "Enter", "ArrowUp", "Enter");
    await player.see("(of 300) 2");
    await player.see("choose a ghost");
    await player.type("-1 -1");
    await player.see("?");
    await player.type("yes");
    await finish(player, choose, `${kind}-ghosts-end-keys`);
  });

  test(`PacMan on a ${kind}, by pointer`, async () => {
    const [player] = await byPointer("PacMan", "Arcade");
    await player.sent();
    await player.swipe(60, 0);
    await player.click("Left");
    assert.deepEqual(await player.sentInputs(), ["press right", "press left"]);
    await player.see(/Score [1-9]/);
    await player.click("Pause");
    await player.see("Paused");
  });

  test(`PacMan on a ${kind}, by keys`, async () => {
    const [player] = await byKeys("PacMan", "Arcade");
    await player.press("ArrowRight");
    await player.see(/Score [1-9]/);
    await player.press("p");
    await player.see("Paused");
    await player.press("p");
    await player.page.getByRole("dialog").waitFor({ state: "detached" });
  });
}
