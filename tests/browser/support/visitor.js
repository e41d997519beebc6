// One person's browser.

import { join } from "node:path";

import { PLAIN_HOST } from "./chromium.js";
import { record } from "./recorder.js";
import { PATIENCE_MS, until } from "./until.js";

const TOUCH = { deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 700 } };
export const PHONE = { viewport: { width: 390, height: 844 }, ...TOUCH };
export const SIDEWAYS = { viewport: { width: 844, height: 390 }, ...TOUCH };

export class Visitor {
  /** Errors in the page, violations of its policy, and requests to other sites. */
  faults = [];

  /** @param device Playwright's options for a context */
  static async arrive(browser, site, device) {
    const context = await browser.newContext({ locale: "en", colorScheme: "dark", ...device });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(record);
    if (process.env.PAGE) await context.route("**/*", serveFromFolder);
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    const visitor = Object.assign(new Visitor(), { context, page, devtools, site, device });
    visitor.#watchForFaults();
    return visitor;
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

  lines() {
    return this.page.evaluate(() => window.recorded.lines());
  }

  outline() {
    return this.page.evaluate(() => window.recorded.outline);
  }

  /** The messages of these types that the page has sent since this was last asked. */
  async sent(...types) {
    const sent = await this.page.evaluate(() => window.recorded.sent.splice(0));
    return sent.filter(({ type }) => types.includes(type));
  }

  /** The same for keys, each as its phase and its name. */
  async sentKeys() {
    return (await this.sent("key")).map(({ phase, key }) => `${phase} ${key}`);
  }

  /** Waits until `probe` finds something in the screen's lines, and returns it. */
  waitFor(probe, what = probe) {
    return until(
      async () => probe(await this.lines()),
      async () => `${what} in:\n${(await this.lines()).join("\n")}`,
    );
  }

  /** Waits for a text or a pattern, and returns its first cell and its match. */
  see(wanted) {
    const pattern = wanted.exec ? wanted : wanted.replace(/[$()*+.?[\\^{|]/g, "\\$&");
    return this.waitFor((lines) => {
      const row = lines.findIndex((line) => line.match(pattern));
      const match = lines[row]?.match(pattern);
      return match && { column: match.index, row, match };
    }, wanted);
  }

  /** For a real-time match, which takes no keys until its countdown is over. */
  async repeatUntil(pattern, act) {
    await this.waitFor(async (lines) => {
      if (lines.some((line) => pattern.test(line))) return true;
      await act();
      return false;
    }, pattern);
  }

  async seeScreen(screen) {
    await until(
      async () => (await this.outline())?.screen === screen && (await this.lines()).length > 0,
      async () => `a ${screen} in:\n${(await this.lines()).join("\n")}`,
    );
  }

  /** The middle of a cell, in the window. */
  pointOf(cell) {
    return this.page.evaluate(({ column, row }) => {
      const { x, y, width, height } = document.querySelector("canvas").getBoundingClientRect();
      const { columns, rows } = window.recorded.asked;
      return { x: x + ((column + 0.5) * width) / columns, y: y + ((row + 0.5) * height) / rows };
    }, cell);
  }

  /** The point of a board's cell, by the digits that label its row and column. */
  async pointOnBoard(rowLabel, columnLabel) {
    const labels = await this.see(/1 {2,}2 {2,}3 {2,}4 {2,}5 {2,}6.*/);
    const lines = (await this.lines()).slice(0, labels.row);
    const isLabelled = (line) => line.slice(0, labels.column).match(/\d/g)?.[0] === `${rowLabel}`;
    const column = labels.column + labels.match[0].indexOf(columnLabel);
    return this.pointOf({ column, row: lines.findLastIndex(isLabelled) });
  }

  /** With a finger or the mouse, as the device has. */
  async clickAt({ x, y }) {
    await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async click(text) {
    const { column, row, match } = await this.see(text);
    // A second click on one cell would be a double click, so each goes to another letter.
    const offset = this.#clicks++ % match[0].length;
    await this.clickAt(await this.pointOf({ column: column + offset, row }));
  }
  #clicks = 0;

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async clickButton(name) {
    await this.button(name)[this.device.hasTouch ? "tap" : "click"]();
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
    await this.page.getByLabel(label).and(this.page.locator(":focus")).waitFor();
    await this.page.keyboard.insertText(text);
    await this.press("Enter");
  }

  async photograph(name) {
    if (!process.env.PICTURES) return;
    await this.page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) });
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

/** Keeps the server's headers, so that its policy still holds. */
async function serveFromFolder(route) {
  const request = route.request();
  const { pathname } = new URL(request.url());
  if (pathname.startsWith("/page/")) {
    await route.fulfill({ path: join(process.env.PAGE, pathname.slice("/page/".length)) });
  } else if (request.isNavigationRequest() && !pathname.includes(".")) {
    const path = join(process.env.PAGE, pathname.startsWith("/text") ? "text.html" : "index.html");
    const url = request.url().replace(PLAIN_HOST, "127.0.0.1");
    await route.fulfill({ response: await route.fetch({ url }), path });
  } else {
    await route.continue();
  }
}
