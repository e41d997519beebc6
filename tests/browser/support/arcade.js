// What the tests of one file share: a server and a browser.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";

import { launchChromium } from "./chromium.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** It reports each input as a message, such as `1 press fire`. */
export const PROBE = "tests/guests/probe.wasm";

/** Every test also fails on any of its visitors' {@link Visitor.faults}. */
export function useArcade(...games) {
  const server = new Server(...games);
  const visitors = [];
  let browser;

  before(async () => {
    [browser] = await Promise.all([launchChromium(), server.start()]);
  });
  afterEach(async () => {
    const leaving = visitors.splice(0);
    await Promise.all(leaving.map(({ context }) => context.close()));
    assert.deepEqual(
      leaving.flatMap(({ faults }) => faults),
      [],
    );
  });
  after(() => Promise.all([browser?.close(), server.remove()]));

  /** A new guest, who opens `address`. */
  async function visit(device, address, site = server.site) {
    const visitor = await Visitor.arrive(browser, site, device);
    visitors.push(visitor);
    await visitor.open(address);
    return visitor;
  }
  return { server, visit };
}
