// Every kind of page, in both languages and themes: axe-core's rules, the size of what is tapped, and words that fit the
// device. And games by turns, as a screen reader meets them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PROBE, useArcade } from "./support/arcade.js";
import { findings } from "./support/findings.js";
import { LAPTOP, PHONE, SMALLEST } from "./support/visitor.js";

const { visit } = useArcade(PROBE);

/** Each is a name, an address, and what shows that the page is ready. */
const PAGES = [
  ["settings", "/settings", "select"],
  ["account", "/account", ".row"],
  ["form", "/?form=create", "form"],
  ["game", "/play/ghosts", ".thumbnail canvas"],
  ["setup", "/setup/ghosts?mode=computer", "select"],
  ["help", "/help/tetris", ".prose"],
  ["daily", "/daily/tetris?mode=sprint", ".row"],
  ["new-room", "/invite/ghosts?mode=duel", "select"],
  ["room", "/room/ROOM?game=ghosts&mode=duel", ".code"],
  ["rooms", "/rooms", ".row"],
  ["mistake", "/play/chess", ".notice"],
  ["text", "/text", "#log span"],
  ["journey", "/play/candy?mode=journey", ".reader"],
  ["ghosts", "/play/ghosts?mode=computer", ".reader"],
  ["tetris", "/play/tetris?mode=computer", ".pad button"],
  ["pacman", "/play/pacman?mode=deluxe", ".pad button"],
];

for (const [kind, device, locale, theme] of [
  ["laptop", LAPTOP, "en", "dark"],
  ["phone", SMALLEST, "es", "light"],
  // The pictures are for a person to look at, so they show the other pairs too.
  ...(process.env.PICTURES
    ? [
        ["laptop", LAPTOP, "es", "light"],
        ["phone", PHONE, "en", "dark"],
      ]
    : []),
]) {
  const label = `${kind}-${locale}-${theme}`;
  test(`every page is accessible: ${label}`, async () => {
    const player = await visit({ ...device, locale }, "/settings");
    const { page } = player;
    const found = [];
    const look = async (name, ready) => {
      await page.locator(ready).first().waitFor();
      found.push(...(await findings(player, `page-${label}-${name}`)));
    };
    await page.locator("select").nth(1).selectOption(theme);
    await page.locator(theme === "light" ? "html.light" : "html").waitFor();
    for (const [name, address, ready] of PAGES) {
      await player.open(address.replace("ROOM", label));
      await look(name, ready);
    }

    await player.open("/play/candy?mode=fixed");
    await player.play();
    await player.type("9 1 9 2");
    await player.see(/2 (of|de) 10/);
    await player.press("Escape");
    await look("pause", ".dialog button");
    await player.press("F1");
    await look("match-help", ".dialog.long");
    await player.press("Escape");
    await player.play();
    await player.type("0 0 0 0");
    await look("name", ".dialog input:enabled");
    await page.locator(".dialog input").fill("Ñandú");
    await player.press("Enter");
    await look("end", ".dialog .lesser button:enabled");
    await player.click(locale === "es" ? "Ver la repetición" : "Watch the replay");
    await look("replay", ".player");
    await player.open("/ranking/candy?mode=fixed");
    await look("scores", "table");
    await player.open("/history/candy");
    await look("history", "table");
    await player.open("/");
    await look("home", ".gallery canvas");
    assert.deepEqual(found, []);
  });
}

test("a screen reader hears the board, the cursor, the question and the news, and can choose a cell", async () => {
  const player = await visit({ ...LAPTOP, locale: "es" }, "/play/ghosts?mode=computer");
  const { page } = player;
  const live = (text) =>
    page.locator("[aria-live], [role=log]").filter({ hasText: text }).waitFor();
  await live("elija un fantasma");
  const board = page.getByRole("table", { name: "Tablero" });
  assert.equal(await board.getByRole("row").count(), 6);
  assert.match(await player.cell(2, 2).getAttribute("aria-label"), /fantasma de Invitado/);
  await page.getByRole("textbox", { name: /fila/ }).and(page.locator(":focus")).waitFor();
  await player.press(...Array(5).fill(["ArrowDown", "ArrowLeft"]).flat());
  await live("1, 1: salida");
  // A screen reader clicks with no pointer.
  await player.cell(2, 2).evaluate((button) => button.click());
  await player.cell(3, 2).evaluate((button) => button.click());
  await live("2,2 a 3,2");
});

test("the other games by turns name their cells too", async () => {
  const player = await visit(LAPTOP, "/play/candy?mode=fixed");
  assert.match(await player.cell(9, 2).getAttribute("aria-label"), /^9, 2: red$/);
  await player.open("/play/tetris?mode=advanced");
  await player.play();
  await player.press("s");
  await player.see("Pieces 1");
  assert.equal(await player.page.getByRole("button", { name: /: block$/ }).count(), 4);
  assert.equal(await player.page.getByRole("button", { name: /: your piece$/ }).count(), 4);
});
