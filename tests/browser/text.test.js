// The text-only page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { Relay } from "./support/relay.js";
import { until } from "./support/until.js";
import { LAPTOP, PHONE } from "./support/visitor.js";

const { server, visit } = useArcade();

const transcript = ({ page }) => page.getByRole("main").getByRole("log").textContent();

/** Waits for the log to have `text`. */
function read(reader, text) {
  return until(
    async () => (await transcript(reader)).includes(text),
    async () => `${text} in:\n${await transcript(reader)}`,
  );
}

test("the first link of the main page leads to it, at the same address", async () => {
  const reader = await visit(LAPTOP, "/play/candy?mode=fixed&lang=es");
  await reader.see("Jugada 1 de 10");
  await reader.chooseByKeys("Versión de solo texto");
  await reader.page.waitForURL("**/text/play/candy?mode=fixed&match=*&lang=es");
  await read(reader, "Jugada 1 de 10");
  await reader.answer("Su respuesta", "9 1 9 2");
  await read(reader, "Jugada 2 de 10");
  assert.equal((await transcript(reader)).match(/^.*9 1 9 2$/gm).length, 1);
  await reader.photograph("laptop-text");
});

test("a password is hidden, and a name stays text", async () => {
  const [name, password] = ["<i>Eva</i>", "muy secreta"];
  const reader = await visit(PHONE, "/text/play/ghosts");
  await read(reader, "Create Player");
  await reader.answer("Your answer", "2");
  await read(reader, "Username:");
  await reader.answer("Your answer", name);
  const hidden = reader.page.getByLabel("Your answer (hidden)");
  assert.equal(await hidden.getAttribute("type"), "password");
  await reader.answer("Your answer (hidden)", password);
  await read(reader, "Remember this");
  await reader.page.locator("#line[type=text]").waitFor();
  await reader.photograph("phone-text");
  const text = await transcript(reader);
  assert.ok(text.includes(name) && !text.includes(password), text);
  assert.equal(await reader.page.locator("i").count(), 0);
});

test("a password that is typed across a reconnect answers no other question", async (t) => {
  const relay = await Relay.to(server.webPort);
  t.after(() => relay.close());
  const reader = await visit(LAPTOP, "/text/play/ghosts", relay.site);
  await read(reader, "Create Player");
  await reader.answer("Your answer", "2");
  await read(reader, "Username:");
  await reader.answer("Your answer", "Noa");
  await reader.page.getByLabel("Your answer (hidden)").pressSequentially("muy ");
  relay.cut();
  relay.restore();
  await until(async () => (await transcript(reader)).match(/Start Menu/g).length > 1);
  await reader.page.keyboard.type("secreta\n");
  await read(reader, "That was not sent");
  await reader.answer("Your answer", "2");
  await until(async () => (await transcript(reader)).match(/Username:/g).length > 1);
  assert.doesNotMatch(await transcript(reader), /muy|secreta/);
});

test("after the end, it starts again", async () => {
  const reader = await visit(LAPTOP, "/text");
  await read(reader, "MiniCandyCrash");
  await reader.answer("Your answer", "0");
  await reader.click("Start again");
  await until(async () => (await transcript(reader)).match(/MiniCandyCrash/g).length > 1);
  await reader.answer("Your answer", "1");
  await read(reader, "Fixed board");
});
