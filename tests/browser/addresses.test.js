// Back, Forward, reloads, links and downloads.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { PLAIN_HOST } from "./support/chromium.js";
import { BOTH, LAPTOP, PHONE } from "./support/visitor.js";

const { server, visit } = useArcade();

for (const [kind, device] of BOTH) {
  test(`on a ${kind}, Back and Forward walk the menus, and keep the language`, async () => {
    const player = await visit(device, "/?lang=es");
    await player.click("MiniCandyCrash");
    await player.reach("/play/candy?lang=es");
    await player.click("Tablero fijo");
    await player.reach("/play/candy?mode=fixed&match=ID&lang=es");
    assert.equal(await player.page.getAttribute("html", "lang"), "es");
    assert.match(await player.page.title(), /Tablero fijo/);

    await player.page.goBack();
    await player.see("Cómo jugar");
    await player.reach("/play/candy?lang=es");
    await player.page.goBack();
    await player.see("Juegos");
    await player.page.goForward();
    await player.see("Tablero fijo");

    // The host's own way back takes the browser back too, and adds no entry.
    const entries = await player.page.evaluate(() => history.length);
    await player.click("Volver");
    await player.reach("/?lang=es");
    await player.see("Juegos");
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
    await player.see("How to play");
  });
}

test("a link that was cut short leads to the home page, in the device's theme", async () => {
  const player = await visit({ ...PHONE, colorScheme: "light" }, "/replay/abc");
  await player.see("There is no such page");
  await player.reach("/");
  await player.page.locator("html.light .gallery").waitFor();
  assert.match(player.faults.shift(), /404/);
});

test("a game is a real link, which opens in another tab", async () => {
  const player = await visit(LAPTOP, "/");
  const opened = player.context.waitForEvent("page");
  await player.control("Tetris").click({ modifiers: ["Control"] });
  await (await opened).getByRole("heading", { name: "Tetris" }).waitFor();
  assert.equal(await player.address(), "/");
});

test("a language chosen in Settings wins over an old link's, and a number is set on the way to Start", async () => {
  const player = await visit(LAPTOP, "/settings?lang=es");
  await player.page.getByLabel("Idioma").selectOption("English");
  await player.see("Theme");
  await player.open("/setup/tetris?mode=marathon&lang=es");
  await player.page.getByLabel("Start level").fill("7");
  await player.click("Start");
  await player.see("Level 7");
  await player.reach("/play/tetris?mode=marathon&match=ID");
});

/** By pasting, which needs no permission. */
async function clipboardOf({ page }) {
  const handle = await page.evaluateHandle(() => ({
    text: new Promise((done) => {
      window.addEventListener("paste", ({ clipboardData }) => done(clipboardData.getData("text")));
    }),
  }));
  await page.keyboard.press("Control+v");
  return handle.evaluate(({ text }) => text);
}

test("on plain http, an invitation is copied, and leads whoever opens it to the door", async () => {
  const site = server.site.replace("127.0.0.1", PLAIN_HOST);
  const host = await visit(LAPTOP, "/room/castle?game=ghosts&mode=duel", site);
  assert.equal(await host.page.evaluate(() => window.isSecureContext), false);
  await host.click("Copy link");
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
  await player.type("2 2", "3 2");
  await player.see("(of 300) 2");
  await player.type("-1 -1");
  await player.see("?");
  await player.type("yes");
  await player.click("Copy link");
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
  await friend.see("(of 300) 2");
  await friend.see("because Guest resigned");
  await friend.photograph("phone-replay");
});

test("the mouse works a replay's controls", async () => {
  const player = await visit(LAPTOP, "/play/tetris?mode=advanced");
  await player.play();
  await player.press("s", "s", "s", "q");
  await player.click("Watch the replay");
  await player.click("Previous step");
  const bar = player.page.getByRole("slider");
  const { width, height } = await bar.boundingBox();
  await bar.click({ position: { x: width - 2, y: height / 2 } });
  await player.see("Pieces 3");
  await bar.click({ position: { x: 2, y: height / 2 } });
  await player.see("Pieces 0");
  await player.click("Next step");
  await player.see("Pieces 1");
  await player.click("Faster");
  await player.see("2×");
  await player.click("Play");
  await player.see("Pieces 3");
  await player.click("Back");
  await player.see("Play again");
});
