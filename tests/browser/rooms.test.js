// Two friends and a room's link.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { until } from "./support/until.js";
import { LAPTOP, PHONE } from "./support/visitor.js";

const { visit } = useArcade();

async function createAccount(player, name) {
  await player.click("Create Player");
  await player.answer("Username", name);
  await player.answer("Password", "secret");
  await player.answer("again", "secret");
  await player.see("Remember this device?");
  await player.press("Escape");
}

test("a friend makes an account at the door, wins points, and the link keeps the result", async () => {
  const ana = await visit(LAPTOP, "/room/castle?game=ghosts&mode=duel");
  await createAccount(ana, "Ana");
  await ana.see(/Player 1 +Ana/);
  await ana.photograph("laptop-waiting");
  const link = await ana.address();
  // Chromium under automation always has the focus.
  await ana.page.evaluate(() => (document.hasFocus = () => false));

  const beto = await visit(PHONE, link);
  await beto.see(/Player 1 +Ana/);
  await beto.photograph("phone-door");
  await createAccount(beto, "Beto");
  await beto.see("You will play as Beto.");
  await beto.click("Take the seat");
  await until(async () => (await ana.page.title()).startsWith("●"));
  await beto.page.reload();
  await beto.see("Waiting for");

  await ana.see("choose a ghost");
  await ana.type("-1 -1", "yes");
  await beto.see("Beto earns 3 points.");
  const other = await visit(LAPTOP, "/room/castle?game=ghosts&mode=duel");
  await other.see("(free)");
  await beto.open(link);
  await beto.see("This match ended");
  await beto.photograph("phone-result");
  await beto.click("Watch the replay");
  await beto.seeScreen("replay");
});

test("a reloaded watch link takes no seat", async () => {
  const opener = await visit(LAPTOP, "/room/tower?game=ghosts&mode=duel");
  await opener.see("(free)");
  const onlooker = await visit(PHONE, await opener.address());
  await onlooker.click("Watch");
  await onlooker.reach("/watch/tower?id=ID");
  await onlooker.page.reload();
  await onlooker.see("(free)");
  assert.equal((await opener.outline()).screen, "menu");
});
