// Takes the manual's picture of four phones, and writes it to the file that is named.

import { launchChromium } from "./support/chromium.js";
import { Server } from "./support/server.js";
import { PHONE, Visitor } from "./support/visitor.js";

const SHOWN_WIDTH = 270;

/** Each phone's address and language, and what is played there first. */
const SCENES = [
  ["/", "es", (player) => player.page.locator(".gallery canvas").nth(3).waitFor()],
  ["/play/candy?mode=journey", "es", (player) => player.play()],
  [
    "/play/tetris?mode=marathon",
    "en",
    async (player) => {
      await player.play();
      await player.press("c");
      for (const [at, shift] of [-4, 4, 0, -3, 3, -1].entries()) {
        await player.press(...Array(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight"));
        await player.press("Space");
        await player.see(new RegExp(`Pieces ${at + 1}`, "i"));
      }
    },
  ],
  [
    "/play/ghosts?mode=computer",
    "es",
    async (player) => {
      await player.play();
      await player.clickCell(2, 3);
    },
  ],
];

const server = new Server();
const browser = await launchChromium();
try {
  await server.start();
  const images = [];
  for (const [address, locale, play] of SCENES) {
    const player = await Visitor.arrive(browser, server.site, { ...PHONE, locale });
    await player.open(address);
    await play(player);
    const png = (await player.page.screenshot({ animations: "disabled" })).toString("base64");
    images.push(`<img src="data:image/png;base64,${png}">`);
    await player.context.close();
  }
  const sheet = await browser.newPage();
  await sheet.setContent(`
    <style>
      div { display: inline-flex; gap: 16px }
      img { width: ${SHOWN_WIDTH}px; border: 5px solid #444; border-radius: 18px }
    </style>
    <div>${images.join("")}</div>`);
  await sheet.locator("div").screenshot({ path: process.argv[2], omitBackground: true });
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
