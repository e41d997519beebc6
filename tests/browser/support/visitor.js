// One person's browser.

import { join } from "node:path";

import { record } from "./recorder.js";
import { PATIENCE_MS, until } from "./until.js";

const TOUCH = { deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 700 } };
export const PHONE = { viewport: { width: 390, height: 844 }, ...TOUCH };
export const SIDEWAYS = { viewport: { width: 844, height: 390 }, ...TOUCH };
export const SMALLEST = { viewport: { width: 320, height: 520 }, ...TOUCH };
export const BOTH = Object.entries({ laptop: LAPTOP, phone: PHONE });

export class Visitor {
  /** Errors in the page, violations of its policy, and requests to other sites. */
  faults = [];

  /** @param device Playwright's options for a context */
  static async arrive(browser, site, device) {
    const context = await browser.newContext({ locale: "en", colorScheme: "dark", ...device });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(record);
    if (process.env.PAGE) await context.route("**/page/**", serveFromFolder);
    return Visitor.#of(await context.newPage(), { context, site, device });
  }

  static async #of(page, shared) {
    const devtools = await shared.context.newCDPSession(page);
    const visitor = Object.assign(new Visitor(), shared, { page, devtools });
    visitor.#watchForFaults();
    return visitor;
  }

  /** Another tab, which starts with a copy of this one's storage, as a duplicate does. */
  async duplicate() {
    const { context, site, device, faults } = this;
    const opened = context.waitForEvent("page");
    await this.page.evaluate(() => void window.open(location.href));
    return Visitor.#of(await opened, { context, site, device, faults });
  }

  async open(address) {
    await this.page.goto(this.site + address);
  }

  /** The browser's path and query. */
  address() {
    return this.page.evaluate(() => location.pathname + location.search);
  }

  /** The id of a match or a room counts as `ID`. */
  async reach(address) {
    await until(
      async () => (await this.address()).replace(/=[0-9a-f]{16}\b/, "=ID") === address,
      async () => `${address}, and is at ${await this.address()}`,
    );
  }

  /** What can be read on the page, with single spaces between its words. */
  async text() {
    return (await this.page.locator("body").innerText()).replace(/\s+/g, " ");
  }

  /** The messages of these types that the page has sent since this was last asked. */
  async sent(...types) {
    const sent = await this.page.evaluate(() => window.recorded.sent.splice(0));
    return sent.filter(({ type }) => types.includes(type));
  }

  /** The same for what reaches a game, each in a few words such as `press left` or `click 2 3`. */
  async sentInputs() {
    const sent = await this.sent("press", "release", "click", "line", "character", "backspace");
    const parts = ({ type, action, seat, row, column, text, character }) =>
      [type, action, seat, row, column, text, character].filter((part) => (part ?? null) !== null);
    return sent.map((message) => parts(message).join(" "));
  }

  /** The last message of this type from the server. */
  received(type) {
    return this.page.evaluate((wanted) => window.recorded.received[wanted], type);
  }

  /** Waits for a text or a pattern, and returns its match. */
  see(wanted) {
    const pattern = wanted.exec ? wanted : wanted.replace(/[$()*+.?[\\^{|]/g, "\\$&");
    return until(
      async () => (await this.text()).match(pattern),
      async () => `${wanted} in: ${await this.text()}`,
    );
  }

  /** Does `act` again and again, until the page shows `pattern`. */
  async repeatUntil(pattern, act) {
    await until(
      async () => pattern.test(await this.text()) || void (await act()),
      async () => `${pattern} in: ${await this.text()}`,
    );
  }

  /** Waits until a match shows its board and takes input. */
  async play() {
    await this.board.waitFor();
    await until(async () => {
      const state = await this.received("match");
      return state?.countdown === null && !state.dialog;
    });
  }

  get board() {
    return this.page.locator(".main canvas");
  }

  /** A cell of the main board by its labels, as a screen reader finds it. */
  cell(row, column) {
    const name = new RegExp(`^${row}, ${column}: `);
    return this.page.locator(".main").getByRole("button", { name });
  }

  async middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** With a finger or the mouse, as the device has. */
  async clickAt({ x, y }) {
    await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async clickCell(row, column) {
    await this.clickAt(await this.middleOf(this.cell(row, column)));
  }

  /** The link or the button whose name starts so. One in a dialog comes last, and is the one that is meant. */
  control(start) {
    const name = new RegExp(`^${start.replace(/[().]/g, "\\$&")}`);
    const [link, button] = ["link", "button"].map((role) => this.page.getByRole(role, { name }));
    return link.or(button).last();
  }

  async click(name) {
    await this.control(name)[this.device.hasTouch ? "tap" : "click"]();
  }

  /** Presses Tab until it is at that link or button, and then Enter. */
  async chooseByKeys(name) {
    const focused = this.control(name).and(this.page.locator(":focus"));
    await this.control(name).and(this.page.locator(":not(:disabled)")).waitFor();
    await until(async () => (await focused.count()) > 0 || void (await this.press("Tab")));
    await this.press("Enter");
  }

  /** From the middle of the main board, by so many pixels. */
  async swipe(right, down) {
    const from = await this.middleOf(this.board);
    await this.drag(from, { x: from.x + right, y: from.y + down });
  }

  async drag(from, to) {
    if (this.device.hasTouch) {
      await this.touch("touchStart", from);
      for (let step = 1; step <= 4; step++) {
        const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / 4;
        await this.touch("touchMove", { x: along("x"), y: along("y") });
      }
      await this.touch("touchEnd");
    } else {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y, { steps: 4 });
      await this.page.mouse.up();
    }
  }

  /** Playwright itself has only taps. */
  async touch(type, ...touchPoints) {
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** A swipe straight down whose events say that it took `milliseconds`, however busy the machine is. */
  async swipeDown(pixels, milliseconds) {
    const [{ x, y }, began] = [await this.middleOf(this.board), Date.now()];
    for (let step = 0; step <= 5; step++) {
      const share = Math.min(step, 4) / 4;
      await this.devtools.send("Input.dispatchTouchEvent", {
        type: step === 0 ? "touchStart" : step < 5 ? "touchMove" : "touchEnd",
        touchPoints: step < 5 ? [{ x, y: y + pixels * (share - 0.5) }] : [],
        timestamp: (began + milliseconds * share) / 1000,
      });
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types lines at a game's prompt. */
  async type(...lines) {
    await this.page.keyboard.type(lines.map((line) => `${line}\n`).join(""));
  }

  /** What an input method shows before it is done. Inserting a text then takes its place. */
  async compose(text) {
    const selection = { selectionStart: text.length, selectionEnd: text.length };
    await this.devtools.send("Input.imeSetComposition", { text, ...selection });
  }

  /** Types a line into the field with this label, which must get the focus by itself. */
  async answer(label, text) {
    await this.page.getByLabel(label).and(this.page.locator("input:focus")).waitFor();
    await this.page.keyboard.insertText(text);
    await this.press("Enter");
  }

  async createAccount(name, password = "secret") {
    await this.click("Create Player");
    await this.answer("Username", name);
    await this.answer(/^Password$/, password);
    await this.answer("again", password);
    await this.see("Remember this device?");
    await this.click("No");
  }

  async photograph(name) {
    if (!process.env.PICTURES) return;
    await this.page.screenshot({
      path: join(process.env.PICTURES, `${name}.png`),
      animations: "disabled",
    });
  }

  #watchForFaults() {
    const checkAddress = (request) => {
      const isOurs = new URL(request.url()).host === new URL(this.site).host;
      if (!isOurs) this.faults.push(`A request for ${request.url()}`);
    };
    this.page.on("request", checkAddress).on("websocket", checkAddress);
    this.page.on("pageerror", (error) => this.faults.push(error.stack));
    this.page.on("console", (message) => {
      // Tests cut the connection on purpose.
      const isLostSocket = message.text().startsWith("WebSocket connection to");
      if (message.type() === "error" && !isLostSocket) this.faults.push(message.text());
    });
  }
}

/** A file's address is `/page/VERSION/PATH`. */
function serveFromFolder(route) {
  const parts = new URL(route.request().url()).pathname.split("/").slice(3);
  return route.fulfill({ path: join(process.env.PAGE, ...parts) });
}
