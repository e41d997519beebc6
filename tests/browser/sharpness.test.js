// The picture at several device pixel ratios. Each has a browser of its own, because an emulated ratio
// lays the page out on CSS pixels and then scales it, as no real screen does.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { launchChromium } from "./support/chromium.js";
import { countBlurredPixels, findFlaws } from "./support/pixels.js";
import { Server } from "./support/server.js";
import { Visitor } from "./support/visitor.js";

const server = new Server();
before(() => server.start());
after(() => server.remove());

for (const ratio of [1, 1.25, 2.625]) {
  test(`at ${ratio} device pixels to one, blocks and lines are sharp and have no seams`, async (t) => {
    const flags = [`--force-device-scale-factor=${ratio}`, "--window-size=1001,733"];
    const browser = await launchChromium(...flags);
    t.after(() => browser.close());
    const player = await Visitor.arrive(browser, server.site, { viewport: null });
    await player.open("/play/ghosts?mode=computer");
    await player.see("choose a ghost");
    assert.equal(await player.page.evaluate(() => window.devicePixelRatio), ratio);
    // After a move, so that cells which were painted over count too.
    await player.type("2 3", "3 3");
    await player.see(/300\) +2/);
    await player.see("choose a ghost");

    const { checked, flaws } = await player.page.evaluate(findFlaws);
    assert.deepEqual(flaws, []);
    assert.ok(checked > 1000, `only ${checked} cells`);
    const { data } = await player.devtools.send("Page.captureScreenshot");
    assert.equal(await player.page.evaluate(countBlurredPixels, data), 0);
    assert.deepEqual(player.faults, []);
  });
}
