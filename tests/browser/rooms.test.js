// Two friends and a room's link.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { until } from "./support/until.js";
import { LAPTOP, PHONE } from "./support/visitor.js";

const { visit } = useArcade();

test("a friend makes an account at the door, wins points, and the link keeps the result", async () => {
  const ana = await visit(LAPTOP, "/room/castle?game=ghosts&mode=duel");
  await ana.createAccount("Ana");
  await ana.see(/Player 1 +Ana/);
  await ana.photograph("laptop-waiting");
  const link = await ana.address();
  // Chromium under automation always has the focus.
  await ana.page.evaluate(() => (document.hasFocus = () => false));

  const beto = await visit(PHONE, link);
  await beto.see(/Player 1 +Ana/);
  await beto.photograph("phone-door");
  await beto.createAccount("Beto");
  await beto.see("You will play as Beto.");
  await beto.click("Take the seat");
  await until(async () => (await ana.page.title()).startsWith("●"));
  await beto.page.reload();
  await beto.see("Waiting for");

  await ana.see("choose a ghost");
  await ana.type("-1 -1");
  await ana.see("?");
  await ana.type("yes");
  await beto.see("Beto earns 3 points.");
  const other = await visit(LAPTOP, "/room/castle?game=ghosts&mode=duel");
  await other.see("(free)");
  await beto.open(link);
  await beto.see("This match ended");
  await beto.photograph("phone-result");
  await beto.click("Watch the replay");
  await beto.page.getByRole("slider").waitFor();
});

test("a reloaded watch link takes no seat", async () => {
  const opener = await visit(LAPTOP, "/room/tower?game=ghosts&mode=duel");
  await opener.see("(free)");
  const onlooker = await visit(PHONE, await opener.address());
  await onlooker.click("Watch");
  await onlooker.reach("/watch/tower?id=ID");
  await onlooker.page.reload();
  await onlooker.see("(free)");
  assert.equal(await opener.board.count(), 0);
});

test("the home page says whose turn it is, and leads back to the match", async () => {
  const first = await visit(LAPTOP, "/room/moat?game=ghosts&mode=duel");
  await first.page.getByRole("img", { name: "QR code" }).waitFor();
  const second = await visit(PHONE, await first.address());
  await second.click("Take the seat");
  await second.play();
  await second.open("/");
  await second.see("Games");
  await first.see("choose a ghost");
  await first.type("2 2", "3 2");
  await second.page.getByRole("heading", { name: "Your turn" }).waitFor();
  await second.photograph("phone-your-turn");
  await second.click("Your turn");
  await second.see("choose a ghost");
});

test("two people at one phone pass it on, and neither sees the other's ghosts", async () => {
  const phone = await visit(
    PHONE,
    "/play/ghosts?mode=duel&set=placement=manual&set=difficulty=genius",
  );
  await phone.see("Pass the device to Player 1");
  await phone.click("Show it");
  await phone.play();
  await phone.clickCell(2, 2);
  await phone.see("BAD");
  await phone.clickCell(2, 3);
  assert.match(await phone.cell(2, 2).getAttribute("aria-label"), /good/);
  await phone.photograph("phone-last-look");
  await phone.click("Hide");
  await phone.see("Pass the device to Player 2");
  await phone.click("Show it");
  await phone.see("GOOD");
  assert.doesNotMatch(await phone.cell(2, 2).getAttribute("aria-label"), /good|bad/);
});
