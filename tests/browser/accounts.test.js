// Names and passwords, in real forms.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { Relay } from "./support/relay.js";
import { LAPTOP, PHONE } from "./support/visitor.js";

const { server, visit } = useArcade();
const PASSWORD = "contraseña 1";

/** The form as a password manager sees it. */
function inputsOf({ page }) {
  return page
    .locator("form input")
    .evaluateAll((inputs) =>
      inputs.map(({ type, autocomplete, value }) => [type, autocomplete, value]),
    );
}

async function logIn(player, name, password) {
  await player.page.getByLabel("Username").fill(name);
  await player.page.getByLabel("Password").fill(password);
  await player.press("Enter");
}

for (const [kind, device, name] of [
  ["laptop", LAPTOP, "Ñandú"],
  ["phone", PHONE, "<b>Ana</b>"],
]) {
  test(`on a ${kind}, an account is made, outlasts a reload, and logs in elsewhere`, async () => {
    const owner = await visit(device, "/play/ghosts");
    await owner.createAccount(name, PASSWORD);
    await owner.see("My Profile");
    await owner.open("/");
    await owner.see(name);
    assert.equal(await owner.page.locator("b").count(), 0);

    const elsewhere = await visit(device, "/account");
    await elsewhere.click("Login");
    await elsewhere.see("Username");
    assert.deepEqual(await inputsOf(elsewhere), [
      ["text", "username", ""],
      ["password", "current-password", ""],
    ]);
    await logIn(elsewhere, name, "wrong");
    await elsewhere.see("The password is wrong");
    assert.deepEqual(await inputsOf(elsewhere), [
      ["text", "username", name],
      ["password", "current-password", ""],
    ]);
    await elsewhere.answer("Password", PASSWORD);
    await elsewhere.see("Remember this");
  });
}

test("a password is not sent after a name that was refused", async () => {
  const guest = await visit(LAPTOP, "/?form=login");
  await logIn(guest, "x".repeat(200), PASSWORD);
  await guest.page.locator(".notice.bad").waitFor();
  await guest.press("Escape");
  await guest.see("as a guest");
  const answers = await guest.sent("answer");
  assert.deepEqual(
    answers.map(({ answer }) => answer.text),
    ["x".repeat(200)],
  );
});

test("a password that is held when the link is lost answers nothing in the next visit", async (t) => {
  const relay = await Relay.to(server.webPort);
  t.after(() => relay.close());
  const guest = await visit(LAPTOP, "/?form=login", relay.site);
  await guest.see("Username");
  relay.silence();
  await logIn(guest, "Noa", PASSWORD);
  relay.cut();
  relay.restore();
  await guest.see("as a guest");
  await guest.click("Login");
  await logIn(guest, "Eva", "another");
  await guest.page.locator(".notice.bad").waitFor();
  const answers = await guest.sent("answer");
  assert.deepEqual(
    answers.flatMap(({ answer }) => answer.text ?? []),
    ["Noa", "Eva", "another"],
  );
});

test("a guest who makes a score table signs it in a field over the match", async () => {
  const guest = await visit({ ...PHONE, locale: "es" }, "/play/candy?mode=fixed");
  await guest.play();
  await guest.type("9 1 9 2");
  await guest.see("Jugada 2 de 10");
  await guest.type("0 0 0 0");
  await guest.page.getByRole("dialog").getByRole("textbox").fill("Inés");
  await guest.click("Guardar este nombre");
  await guest.see("Inés (invitado)");
  await guest.click("Ver el tablero");
  await guest.page.getByRole("dialog").waitFor({ state: "hidden" });
  await guest.click("Ver el resultado");
  await guest.see("Inés (invitado)");
});
