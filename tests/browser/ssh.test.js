// A browser and OpenSSH's client in one room.

import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { PHONE } from "./support/visitor.js";

const { server, visit } = useArcade();

test("a phone wins a duel of Ghosts against a terminal", async (t) => {
  const settings = "--set placement=manual --set difficulty=genius";
  const terminal = server.ssh(`play ghosts --mode duel --room castle ${settings}`);
  t.after(() => terminal.stop());
  await terminal.see(/\/room\/castle/);
  const phone = await visit(PHONE, "/room/castle");
  await phone.click("Take the seat");
  const tap = (row, column) => phone.clickCell(row, column);

  await terminal.see(/GOOD/);
  terminal.write("2 1\n2 2\n");
  await phone.see("GOOD");
  await tap(5, 6);
  await phone.see("BAD");
  await tap(5, 5);

  // The terminal's ghost walks up and down while the phone's good one runs for the exit.
  for (const row of [5, 4, 3, 2]) {
    const [from, to] = row % 2 ? [2, 3] : [3, 2];
    terminal.write(`${from} 2\n${to} 2\n`);
    await phone.see(new RegExp(`Moves +${2 * (5 - row) + 1}`));
    await tap(row, 6);
    await tap(row - 1, 6);
    await terminal.see(new RegExp(`${row},6 to ${row - 1},6`));
  }
  await terminal.see(/exit|out of the castle/);
  await phone.see("You win");
  await phone.photograph("phone-duel-won");
});
