// Names and passwords, in real fields.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useArcade } from "./support/arcade.js";
import { LAPTOP, PHONE } from "./support/visitor.js";

const { visit } = useArcade();
const PASSWORD = "contraseña 1";

/** The form as a password manager sees it. */
function inputsOf({ page }) {
  return page
    .locator("form input")
    .evaluateAll((inputs) =>
      inputs.map(({ type, autocomplete, value }) => [type, autocomplete, value]),
    );
}

for (const [kind, device, name] of [
  ["laptop", LAPTOP, "Ñandú"],
  ["phone", PHONE, "<b>Ana</b>"],
]) {
  test(`on a ${kind}, an account is made, outlasts a reload, and logs in elsewhere`, async () => {
    const owner = await visit(device, "/play/ghosts");
    await owner.click("Create Player");
    await owner.answer("Username:", name);
    await owner.see("Password:");
    assert.deepEqual(await inputsOf(owner), [
      ["text", "username", name],
      ["password", "new-password", ""],
    ]);
    await owner.photograph(`${kind}-password`);
    await owner.answer("Password:", PASSWORD);
    await owner.answer("again", PASSWORD);
    await owner.see("Remember this");
    await owner.press("Escape");
    await owner.see("Main Menu");
    assert.ok(!JSON.stringify(await inputsOf(owner)).includes(PASSWORD));
    await owner.page.reload();
    await owner.see(name);

    const elsewhere = await visit(device, "/play/ghosts");
    await elsewhere.click("Login");
    await elsewhere.see("Username:");
    // A password manager fills in both at once.
    await elsewhere.page
      .locator("#password")
      .evaluate((input, text) => (input.value = text), PASSWORD);
    await elsewhere.answer("Username:", name);
    await elsewhere.see("Password:");
    assert.deepEqual((await inputsOf(elsewhere))[1], ["password", "current-password", PASSWORD]);
    await elsewhere.press("Enter");
    await elsewhere.see("Remember this");
  });
}

test("Esc leaves a field, and the keys are the menu's again", async () => {
  const guest = await visit(LAPTOP, "/play/ghosts");
  await guest.click("Login");
  await guest.page.getByLabel("Username:").fill("abc");
  await guest.press("Escape");
  await guest.see("Start Menu");
  await guest.press("2");
  await guest.see("─ Create Player ─");
  assert.equal(await guest.page.getByLabel("Username:").inputValue(), "");
});

test("a guest who makes a score table signs it in a field over the match", async () => {
  const guest = await visit({ ...PHONE, locale: "es" }, "/play/candy?mode=fixed");
  await guest.see("Jugada 1 de 10");
  await guest.type("9 1 9 2");
  await guest.see("Jugada 2 de 10");
  await guest.type("0 0 0 0");
  await guest.page.locator("#answer:focus").waitFor();
  await guest.photograph("phone-name");
  await guest.page.keyboard.insertText("Inés");
  await guest.click("Guardar este nombre");
  await guest.see("Inés (invitado)");
  await guest.button("Elegir").waitFor();
  await guest.photograph("phone-ending");
});
