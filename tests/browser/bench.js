// Measures the page against its targets, and exits with 1 on a miss.

import { launchChromium } from "./support/chromium.js";
import { Relay } from "./support/relay.js";
import { Server } from "./support/server.js";
import { BOTH, LAPTOP, Visitor } from "./support/visitor.js";

const MOST_KILOBYTES = 150;
const SLOWDOWN = 4;
/** A display's own 60 are never exact. */
const LEAST_FRAMES = 59;
/** In each direction, for a round trip of 120 ms on average: the least, and the most that jitter adds. */
const TRIP_MS = { least: 40, jitter: 40 };
/** A frame is a hitch if a figure's speed in it is off by half, and motion is smooth with no more than this share. */
const MOST_HITCHES = 0.05;
const MATCHES = 5;
/** Nobody steers, and PacMan lives for longer than this. */
const WATCH_MS = 4000;
const KEYS = 200;

function report(what, figures, target = "", isMet = true) {
  console.log(
    `${what.padEnd(44)}${figures.padEnd(34)}${target}${isMet ? "" : "  MISSED"}`.trimEnd(),
  );
  if (!isMet) process.exitCode = 1;
}

function quantile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

async function measureBytes(browser, server) {
  const relay = await Relay.to(server.webPort);
  const visitor = await Visitor.arrive(browser, relay.site, LAPTOP);
  const kilobytes = () => `${(relay.received / 1000).toFixed(1)} KB`;
  await visitor.open("/");
  await visitor.see("MiniCandyCrash");
  const isMet = relay.received < MOST_KILOBYTES * 1000;
  report("Received before the home page shows", kilobytes(), `under ${MOST_KILOBYTES} KB`, isMet);
  await visitor.page.locator(".gallery canvas").nth(3).waitFor();
  report("  with its four pictures", kilobytes());
  await visitor.context.close();
  relay.close();
}

/** Runs in the page. Returns the time and the place of a ghost in each frame, from when it sets off. */
async function followGhost(milliseconds) {
  const { Track } = await import(
    `/page/${document.documentElement.dataset.version}/board/track.js`
  );
  const { poseAt, setOff } = Track.prototype;
  const frames = [];
  let isPainting = true;
  Track.prototype.setOff = function (...parts) {
    isPainting = false;
    setOff.apply(this, parts);
    isPainting = true;
  };
  return new Promise((resolve) => {
    Track.prototype.poseAt = function (time) {
      const pose = poseAt.call(this, time);
      if (this.id !== "blinky" || !isPainting) return pose;
      const [row, column] = pose;
      if (frames.length === 1 && frames[0].row === row && frames[0].column === column) frames.pop();
      frames.push({ time, row, column });
      if (time - frames[0].time > milliseconds) resolve([...frames]);
      return pose;
    };
  });
}

/** The length of each frame in several matches of PacMan, and a ghost's speed in it. */
async function watchPacman(browser, site, device, slowdown) {
  const steps = [];
  for (let match = 0; match < MATCHES; match++) {
    const player = await Visitor.arrive(browser, site, device);
    await player.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await player.open("/play/pacman?mode=deluxe");
    await player.play();
    await player.press("ArrowLeft");
    const frames = await player.page.evaluate(followGhost, WATCH_MS);
    await player.context.close();
    for (const [at, { time, row, column }] of frames.slice(2).entries()) {
      const last = frames[at + 1];
      const way = Math.abs(row - last.row) + Math.abs(column - last.column);
      steps.push({ length: time - last.time, speed: way / (time - last.time) });
    }
  }
  return steps;
}

async function measureFrames(browser, server, name, device) {
  const steps = await watchPacman(browser, server.site, device, SLOWDOWN);
  const rate = (1000 * steps.length) / steps.reduce((sum, { length }) => sum + length, 0);
  const what = `${name}: PacMan, ${SLOWDOWN} times slower`;
  report(what, `${rate.toFixed(1)} frames a second`, "60", rate >= LEAST_FRAMES);
}

async function measureSmoothness(browser, server) {
  const relay = await Relay.to(
    server.webPort,
    () => TRIP_MS.least + Math.random() * TRIP_MS.jitter,
  );
  for (const [link, site] of Object.entries({ "a quick": server.site, "a jittery": relay.site })) {
    const speeds = (await watchPacman(browser, site, LAPTOP, 1)).map(({ speed }) => speed);
    const usual = quantile(speeds, 0.5);
    const share = speeds.filter((each) => Math.abs(each / usual - 1) > 0.5).length / speeds.length;
    const figures = `${(share * 100).toFixed(1)} % of ${speeds.length} frames`;
    report(
      `Hitches on ${link} link`,
      figures,
      `under ${MOST_HITCHES * 100} %`,
      share < MOST_HITCHES,
    );
  }
  relay.close();
}

/** Runs in the page. `window.lastDelay` promises the time from the last key until its answer is on the canvas. */
function installClock() {
  const context = document.querySelector(".main canvas").getContext("2d");
  const { fillRect } = context;
  let stop = () => {};
  const start = ({ timeStamp }) => {
    window.lastDelay = new Promise((done) => (stop = () => done(performance.now() - timeStamp)));
  };
  window.addEventListener("keydown", start, { capture: true });
  context.fillRect = (...area) => {
    fillRect.apply(context, area);
    window.queueMicrotask(stop);
  };
}

async function measureKeys(browser, server, name, device) {
  const player = await Visitor.arrive(browser, server.site, device);
  // Nothing moves by itself in this mode, so each frame is the answer to a key.
  await player.open("/play/tetris?mode=advanced");
  await player.play();
  await player.page.evaluate(installClock);
  const delays = [];
  for (let key = 0; key < KEYS; key++) {
    await player.press(key % 2 ? "ArrowLeft" : "ArrowRight");
    delays.push(await player.page.evaluate(() => window.lastDelay));
  }
  await player.context.close();
  const [median, p99] = [0.5, 0.99].map((share) => quantile(delays, share).toFixed(1));
  report(`${name}: key to the canvas`, `median ${median} ms, p99 ${p99} ms`);
}

const server = new Server();
const browser = await launchChromium();
try {
  await server.start();
  await measureBytes(browser, server);
  for (const [name, device] of BOTH) {
    await measureFrames(browser, server, name, device);
    await measureKeys(browser, server, name, device);
  }
  await measureSmoothness(browser, server);
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
