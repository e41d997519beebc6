// Logging in from another machine, with the server's own certificate.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { PLAIN_HOST } from "./support/chromium.js";
import { LAPTOP, PHONE } from "./support/visitor.js";

const { server, visit } = useArcade();

for (const [kind, device, name] of [
  ["laptop", LAPTOP, "Ana"],
  ["phone", PHONE, "Beto"],
]) {
  test(`on a ${kind}, a login passes the warning, and holds in new tabs and over a restart`, async () => {
    const host = `${PLAIN_HOST}:${server.webPort}`;
    const player = await visit(device, "/play/ghosts?lang=en", `http://${host}`);
    await player.click("Create Player");
    await player.see("Before you type");
    await player.photograph(`${kind}-before-https`);
    await player.click("Go to the");
    await player.page.locator("#details-button").click();
    await player.page.locator("#proceed-link").click();
    await player.see("Username");
    await player.answer("Username", name);
    await player.answer(/^Password$/, "secret");
    await player.answer("again", "secret");
    await player.see("Remember this");
    await player.photograph(`${kind}-remember`);
    await player.press("Escape");
    await player.see("My Profile");
    assert.equal(player.page.url(), `https://${host}/play/ghosts?lang=en`);

    const cookies = await player.context.cookies(`http://${host}`);
    assert.deepEqual(
      cookies.map((cookie) => cookie.name),
      ["ficha"],
    );
    const tab = await player.context.newPage();
    await tab.goto(`http://${host}/`, { waitUntil: "commit" });
    await tab.waitForURL(`https://${host}/`);
    await tab.getByText(name).waitFor();

    await server.stop();
    await server.start();
    await player.page.reload();
    await player.see("My Profile");
  });
}
