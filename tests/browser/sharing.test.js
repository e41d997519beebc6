// Writing a game with only a browser, and finding one among many.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { findings } from "./support/findings.js";
import { until } from "./support/until.js";
import { BOTH, LAPTOP } from "./support/visitor.js";

const { server, visit } = useArcade();

/** As from a file manager. */
async function drop({ page }, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new window.DataTransfer();
    transfer.items.add(new window.File([text], "my-game.js"));
    return transfer;
  }, text);
  for (const type of ["dragover", "drop"]) await page.dispatchEvent("body", type, { dataTransfer });
}

async function newAuthor(device, name) {
  const author = await visit(device, "/my-games");
  await author.createAccount(name);
  const download = author.page.waitForEvent("download");
  await author.click("A game to start from (.js)");
  return [author, readFileSync(await (await download).path(), "utf8")];
}

test("a dropped file is played, keeps its place, and shows its mistake", async () => {
  const [author, starter] = await newAuthor(LAPTOP, "Ana");
  const scoring = (points) =>
    starter.replace("const found", `this.score += ${points}; console.log("key", key); const found`);
  // It takes several messages.
  await drop(author, `${scoring(1000)}// ${"ñ".repeat(40_000)}`);
  await author.play();
  await author.press("Space", "Space");
  await author.see(/2,?000/);
  await author.see("Log: key space");
  await author.photograph("upload-log");
  await drop(author, scoring("("));
  await author.see(/my-game\.js:\d+: Syntax error/);
  await author.photograph("upload-mistake");
  await drop(author, scoring(3500));
  await author.see(/7,?000/);
  await author.photograph("upload-again");
  await author.page.reload();
  await author.play();
});

test("a bot from the page's starter is dropped and played, and its foul comes with its log", async () => {
  const [author] = await newAuthor(LAPTOP, "Beto");
  await author.open("/ratings/ghosts");
  const download = author.page.waitForEvent("download");
  await author.click("A bot to start from (.js)");
  const starter = readFileSync(await (await download).path(), "utf8");
  const foul = 'if (this.mode === "computer" && view.stats.moves > 1) return console.log("lost");';
  await drop(author, starter.replace("return this", `${foul} return this`));
  await author.click("Play against it");
  await author.see("choose a ghost");
  await author.type("2 2", "3 2");
  await author.see("(of 300) 2");
  await author.type("2 5", "3 5");
  await author.see("Its log ends: lost");
  await author.photograph("bot-foul");
});

for (const [kind, device] of BOTH) {
  test(`on a ${kind}, a chosen file is shared, approved and read by a guest`, async () => {
    const [author, starter] = await newAuthor(device, kind);
    const found = await findings(author, `${kind}-my-games`, /Ctrl/);
    const chooser = author.page.waitForEvent("filechooser");
    await author.page.locator(".drop-zone button").click();
    const buffer = Buffer.from(starter.replace('"My game"', '"<b>Mine</b>"'));
    await (await chooser).setFiles({ name: "mine.js", mimeType: "text/plain", buffer });
    await author.play();
    await author.open("/my-games/my-game");
    await author.click("Offer its source");
    await author.see("Stop offering");
    await author.click("Share it");
    await author.see("awaits");
    await server.ficha("admin", "approve", `${kind}/my-game`).see(/Everyone can now play/);
    await author.see("has been approved");
    found.push(...(await findings(author, `${kind}-my-game`, /Ctrl/)));

    const guest = await visit(device, `/play/${kind}/my-game`);
    await guest.see(`<b>Mine</b> · ${kind}`);
    await guest.photograph(`${kind}-strangers-game`);
    await guest.click("Source code");
    await guest.see("export default class");
    assert.equal(await guest.page.locator("b").count(), 0);
    found.push(...(await findings(guest, `${kind}-source`, /Ctrl/)));
    assert.deepEqual(found, []);
  });

  test(`on a ${kind}, typing narrows many games`, async () => {
    for (let number = 10; number < 22; number++) {
      const source = `import { SimpleGame } from "ficha";
        export default class Game${number} extends SimpleGame { static author = "Ñu ${number}"; }`;
      writeFileSync(join(server.home, "games", `game${number}.js`), source);
    }
    const player = await visit(device, "/games");
    await player.see("Game21");
    assert.deepEqual(await findings(player, `${kind}-search`), []);
    await player.page.getByRole("searchbox").pressSequentially("nu 17");
    await until(async () => !(await player.text()).includes("Game21"));
    await player.see("1 game");
    await player.click("Game17");
    await player.reach("/play/game17");
    await player.open("/");
    await player.see(/Search \d+ games/);
    await player.photograph(`${kind}-many-games`);
  });
}
