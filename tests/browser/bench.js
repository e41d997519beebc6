// Measures the page against its targets, and exits with 1 on a miss.

import { launchChromium } from "./support/chromium.js";
import { Relay } from "./support/relay.js";
import { Server } from "./support/server.js";
import { LAPTOP, PHONE, Visitor } from "./support/visitor.js";

const MOST_KILOBYTES = 100;
const FRAME_MS = 1000 / 60;
const KEYS = 300;

function report(what, figures, target = "", isMet = true) {
  console.log(
    `${what.padEnd(44)}${figures.padEnd(34)}${target}${isMet ? "" : "  MISSED"}`.trimEnd(),
  );
  if (!isMet) process.exitCode = 1;
}

function reportTimes(what, times, most) {
  const sorted = times.toSorted((one, other) => one - other);
  const [median, p99] = [0.5, 0.99].map((share) => sorted[Math.ceil(share * sorted.length) - 1]);
  const figures = `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`;
  report(what, figures, most && `p99 under ${most.toFixed(1)} ms`, !most || p99 < most);
}

async function measureBytes(browser, server) {
  const relay = await Relay.to(server.webPort);
  const visitor = await Visitor.arrive(browser, relay.site, LAPTOP);
  await visitor.open("/");
  await visitor.see("MiniCandyCrash");
  const kilobytes = relay.received / 1000;
  const target = `under ${MOST_KILOBYTES} KB`;
  report(
    "Received before the menu",
    `${kilobytes.toFixed(1)} KB`,
    target,
    kilobytes < MOST_KILOBYTES,
  );
  await visitor.context.close();
  relay.close();
}

/** Runs in the page. `window.lastSample` promises the times of the last key and the frame that answers it. */
function installClock() {
  const { socket } = window.recorded;
  const context = document.querySelector("canvas").getContext("2d");
  const { send } = socket;
  let sample, resolve;
  const start = ({ timeStamp }) => {
    sample = { key: timeStamp };
    window.lastSample = new Promise((done) => (resolve = done));
  };
  window.addEventListener("keydown", start, { capture: true });
  socket.send = (text) => {
    if (sample) sample.sent ??= performance.now();
    send.call(socket, text);
  };
  // The page's own listener came first, so by now it has painted.
  socket.addEventListener("message", ({ timeStamp }) => {
    if (!sample) return;
    // A canvas only records its orders until a pixel is needed.
    context.getImageData(0, 0, 1, 1);
    resolve({ ...sample, arrived: timeStamp, drawn: performance.now() });
    sample = undefined;
  });
}

async function measureKeys(browser, server, name, device) {
  const player = await Visitor.arrive(browser, server.site, device);
  // Nothing moves by itself in this mode, so each frame is the answer to a key.
  await player.open("/play/tetris?mode=advanced");
  await player.see("Command");
  await player.page.evaluate(installClock);
  const samples = [];
  for (let key = 0; key < KEYS; key++) {
    await player.press(key % 2 ? "ArrowLeft" : "ArrowRight");
    samples.push(await (await player.page.waitForFunction(() => window.lastSample)).jsonValue());
  }
  await player.context.close();

  const times = (span) => samples.map(span);
  const roundTrip = ({ sent, arrived }) => arrived - sent;
  reportTimes(
    `${name}: key to picture`,
    times(({ key, drawn }) => drawn - key),
  );
  reportTimes("  the round trip in it", times(roundTrip));
  reportTimes(
    "  all the rest",
    times((one) => one.drawn - one.key - roundTrip(one)),
    FRAME_MS,
  );
  reportTimes(
    "  message to picture",
    times(({ arrived, drawn }) => drawn - arrived),
    FRAME_MS,
  );
}

const server = new Server();
const browser = await launchChromium();
try {
  await server.start();
  await measureBytes(browser, server);
  await measureKeys(browser, server, "Laptop", LAPTOP);
  await measureKeys(browser, server, "Phone", PHONE);
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
