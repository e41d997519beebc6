// Each game is played on a laptop, and on a phone both ways up.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { LAPTOP, PHONE, SIDEWAYS } from "./support/visitor.js";

const { visit } = useArcade();

const DEVICES = {
  laptop: LAPTOP,
  phone: { ...PHONE, locale: "es-HN" },
  sideways: SIDEWAYS,
};

for (const [name, device] of Object.entries(DEVICES)) {
  /** Also checks that the text is legible, and that the whole picture is in the window. */
  async function play(address) {
    const player = await visit(device, address);
    await player.seeScreen("match");
    const { x, y, width, height } = await player.page.locator("canvas").boundingBox();
    const [line] = await player.lines();
    assert.ok(width / line.length >= 6, `cells of ${width / line.length} pixels`);
    assert.ok(x >= 0 && x + width <= device.viewport.width);
    assert.ok(y >= 0 && y + height <= device.viewport.height);
    return player;
  }

  describe(name, () => {
    test("a drag swaps two candies", async () => {
      const player = await play("/play/candy?mode=fixed");
      await player.drag(await player.pointOnBoard(9, 1), await player.pointOnBoard(9, 2));
      await player.see(/(Move|Jugada) 2 (of|de) 10/);
      await player.see(/(Score|Puntaje) +[1-9]/);
      await player.photograph(`${name}-candy`);
    });

    test("two clicks move a ghost, and the computer answers", async () => {
      const player = await play("/play/ghosts?mode=computer");
      await player.clickAt(await player.pointOnBoard(2, 3));
      await player.clickAt(await player.pointOnBoard(3, 3));
      await player.see(/(Moves \(of|Jugadas \(de) 300\) +2/);
      await player.photograph(`${name}-ghosts`);
    });

    test("Tetris pieces are dropped", async () => {
      const player = await play("/play/tetris?mode=marathon");
      await player.see(/(Pieces|Piezas) +0/);
      await player.repeatUntil(/(Pieces|Piezas) +[1-9]/, () =>
        device.hasTouch
          ? player.page.locator("#actions [data-key=' ']").tap()
          : player.press("Space"),
      );
      await player.photograph(`${name}-tetris`);
    });

    test("an arrow or a swipe steers Pac-Man", async () => {
      const player = await play("/play/pacman?mode=arcade");
      await player.see(/(Score|Puntaje) +0/);
      await player.repeatUntil(/(Score|Puntaje) +[1-9]/, () =>
        device.hasTouch
          ? player.drag({ x: 300, y: 200 }, { x: 220, y: 205 })
          : player.press("ArrowLeft"),
      );
      await player.photograph(`${name}-pacman`);
    });
  });
}
