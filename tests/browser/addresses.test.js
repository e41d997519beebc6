// Back, Forward, reloads, links and downloads.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { PLAIN_HOST } from "./support/chromium.js";
import { LAPTOP, PHONE } from "./support/visitor.js";

const { server, visit } = useArcade();

for (const [kind, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${kind}, Back and Forward walk the menus, and keep the language`, async () => {
    const player = await visit(device, "/?lang=es");
    await player.click("MiniCandyCrash");
    await player.reach("/play/candy?lang=es");
    await player.click("Tablero fijo");
    await player.reach("/play/candy?mode=fixed&match=ID&lang=es");
    assert.equal(await player.page.getAttribute("html", "lang"), "es");
    assert.match(await player.page.title(), /Tablero fijo/);

    await player.page.goBack();
    await player.seeScreen("menu");
    await player.reach("/play/candy?lang=es");
    await player.page.goBack();
    await player.see("Ajustes");
    await player.page.goForward();
    await player.see("Tablero fijo");

    // The host's own way back takes the browser back too, and adds no entry.
    const entries = await player.page.evaluate(() => history.length);
    await player.clickButton("Volver");
    await player.reach("/?lang=es");
    await player.see("Ajustes");
    assert.equal(await player.page.evaluate(() => history.length), entries);
    await player.page.goBack();
    assert.equal(player.page.url(), "about:blank");
  });

  test(`on a ${kind}, a reload returns to the match, and Back then leaves it`, async () => {
    const player = await visit(device, "/play/candy");
    await player.click("Fixed board");
    await player.see("Move 1 of 10");
    await player.type("9 1 9 2");
    await player.see("Move 2 of 10");
    await player.page.reload();
    await player.see("Move 2 of 10");
    await player.page.goBack();
    await player.see("Fixed board");
    await player.seeScreen("menu");
  });
}

/** By pasting, which needs no permission. */
async function clipboardOf(visitor) {
  await visitor.sent();
  await visitor.press("Control+v");
  const [{ text }] = await visitor.sent("paste");
  return text;
}

test("on plain http, an invitation is copied, and leads whoever opens it to the door", async () => {
  const site = server.site.replace("127.0.0.1", PLAIN_HOST);
  const host = await visit(LAPTOP, "/room/castle?game=ghosts&mode=duel", site);
  assert.equal(await host.page.evaluate(() => window.isSecureContext), false);
  await host.clickButton("Copy link");
  await host.page.getByRole("status").getByText("Link copied").waitFor();
  await host.photograph("laptop-invitation");
  const link = (await clipboardOf(host)).split("\n").at(-1);
  assert.ok(link.startsWith(`${site}/room/castle?id=`), link);

  const friend = await visit(PHONE, link.slice(site.length), site);
  await friend.click("Take the seat");
  await host.see("choose a ghost");
  await friend.see("Waiting for");
  const onlooker = await visit(PHONE, "/watch/castle");
  await onlooker.see("watching");
  await onlooker.photograph("phone-onlooker");
});

test("a finished match is shared as a replay, and downloaded as a recording", async () => {
  const player = await visit(LAPTOP, "/play/ghosts?mode=computer");
  await player.see("choose a ghost");
  await player.type("-1 -1", "yes");
  await player.clickButton("Copy link");
  await player.page.getByRole("status").getByText("Link copied").waitFor();
  await player.photograph("laptop-ending");

  const downloading = player.page.waitForEvent("download");
  await player.page.getByRole("link", { name: "Download" }).click();
  const download = await downloading;
  assert.match(download.suggestedFilename(), /^ghosts-.+\.rec$/);
  const file = join(server.home, download.suggestedFilename());
  await download.saveAs(file);
  await server.ficha("replay", file).see(/Computer/);

  const link = (await clipboardOf(player)).split("\n").at(-1);
  const friend = await visit(PHONE, new URL(link).pathname);
  await friend.seeScreen("replay");
  await friend.see("Ghosts");
  await friend.photograph("phone-replay");
});
