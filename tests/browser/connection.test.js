// Losing the server, and ending a visit.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { Relay } from "./support/relay.js";
import { until } from "./support/until.js";
import { LAPTOP, PHONE } from "./support/visitor.js";

const { server, visit } = useArcade();

test("a lost connection says so, keeps trying, and returns to the same seat", async (t) => {
  const relay = await Relay.to(server.webPort);
  t.after(() => relay.close());
  const first = await visit(LAPTOP, "/room/tower?game=ghosts&mode=duel");
  await first.control("Copy link").waitFor();
  const second = await visit({ ...PHONE, locale: "es" }, "/room/tower", relay.site);
  await second.click("Ocupar el lugar");
  await second.play();

  relay.cut();
  const notice = second.page.getByRole("alert").getByText("Sin conexión");
  await notice.waitFor();
  await second.photograph("phone-lost");
  await first.see("choose a ghost");
  await first.type("2 2", "3 2");
  await until(() => relay.refused >= 2);
  relay.restore();
  await notice.waitFor({ state: "hidden" });
  await second.see("elija un");
  await second.clickCell(5, 2);
  await second.clickCell(4, 2);
  await first.see("5,2 to 4,2");
});

test("a link that goes silent is given up, and the match goes on over another", async (t) => {
  const relay = await Relay.to(server.webPort);
  t.after(() => relay.close());
  const player = await visit(LAPTOP, "/play/candy?mode=fixed", relay.site);
  await player.see("Move 1 of 10");
  await player.type("9 1 9 2");
  await player.see("Move 2 of 10");
  await player.page.evaluate(() => delete window.recorded.received.info);
  const another = player.page.waitForEvent("websocket", { timeout: 90_000 });
  relay.silence();
  await player.press("ArrowUp");
  await another;
  await until(() => player.received("info"));
  await player.play();
  await player.page.getByRole("alert").waitFor({ state: "hidden" });
  await player.type("7 5 7 6");
  await player.see("Move 3 of 10");
});

/** The pieces that Tetris has placed, once one more has been dropped. */
async function dropPiece(player) {
  const pieces = async () => Number((await player.see(/Pieces +(\d+)/))[1]);
  const before = await pieces();
  await player.press("Space");
  await player.see(new RegExp(`Pieces +${before + 1}\\b`));
  return before + 1;
}

test("a stalled link stops a solo match, drops stale keys, and counts down", async (t) => {
  const relay = await Relay.to(server.webPort);
  t.after(() => relay.close());
  const player = await visit(LAPTOP, "/play/tetris?mode=sprint", relay.site);
  await player.see(/Time +0:0[1-9]/);
  const placed = await dropPiece(player);
  relay.silence();
  await player.press("Space", "Space", "Space", "Space", "Space");
  const notice = player.page.getByRole("alert").getByText("stalled");
  await notice.waitFor();
  await server.logged(/stalled/);
  await player.photograph("laptop-stalled");
  relay.flow();
  await notice.waitFor({ state: "hidden" });
  await player.page.locator(".countdown").waitFor();
  await player.play();
  assert.equal(await dropPiece(player), placed + 1);
});

test("a reload returns to a board with no move yet, and to a name still to be given", async () => {
  const player = await visit(LAPTOP, "/play/candy?mode=hard");
  await player.see("Move 1 of 10");
  const cells = () => player.page.getByRole("table").ariaSnapshot();
  const board = await cells();
  await player.page.reload();
  await player.see("Move 1 of 10");
  assert.deepEqual(await cells(), board);

  await player.open("/play/candy?mode=fixed");
  await player.see("Move 1 of 10");
  await player.type("9 1 9 2");
  await player.see("Move 2 of 10");
  await player.type("0 0 0 0");
  await player.see("Stay nameless");
  await player.page.reload();
  await player.answer("Your name", "Inés");
  await player.see("Inés (guest)");
  await player.page.reload();
  await player.see("Inés (guest)");
});

test("a match goes on after the server's restart", async () => {
  const player = await visit(LAPTOP, "/play/candy?mode=fixed");
  await player.see("Move 1 of 10");
  await player.type("9 1 9 2");
  await player.see("Move 2 of 10");
  await server.stop();
  const notice = player.page.getByRole("alert").getByText(/server[^]*Trying again/);
  await notice.waitFor();
  await server.start();
  await notice.waitFor({ state: "hidden" });
  await player.see("Move 2 of 10");
});

test("a duplicated tab does not end the first", async () => {
  const first = await visit(LAPTOP, "/play/candy?mode=fixed");
  await first.see("Move 1 of 10");
  const second = await first.duplicate();
  await second.see("another tab");
  await first.page.bringToFront();
  await first.type("9 1 9 2");
  await first.see("Move 2 of 10");
  assert.equal((await first.sent("open")).length, 1);
});

test("a visit that has been ended can be started again", async () => {
  const player = await visit(LAPTOP, "/play/ghosts");
  await player.createAccount("Iker");
  await player.see("My Profile");
  await server.ficha("admin", "kick", "Iker").see(/\S/);
  await player.control("Start again").waitFor();
  assert.notEqual(await player.page.getByRole("alert").textContent(), "");
  assert.equal(await player.control("Main menu").getAttribute("href"), "/");
  await player.photograph("laptop-ended");
  await player.press("Enter");
  await player.control("Start again").waitFor({ state: "hidden" });
});

test("a page that has outlived an upgrade reloads itself, and is back in its match", async () => {
  const player = await visit(LAPTOP, "/play/candy?mode=fixed");
  await player.see("Move 1 of 10");
  await player.type("9 1 9 2");
  await player.see("Move 2 of 10");
  const reloaded = player.page.waitForEvent("load");
  await player.page.evaluate(() => {
    document.documentElement.dataset.version = "older";
    window.recorded.socket.close();
  });
  await reloaded;
  await player.see("Move 2 of 10");
});
