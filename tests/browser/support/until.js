import { setTimeout } from "node:timers/promises";

/** Unless it is set, enough for a debug binary to compile a game on a busy machine. */
export const PATIENCE_MS = 1000 * Number(process.env.FICHA_TEST_PATIENCE ?? 60);
const POLL_MS = 20;

/** Returns the first truthy result of `probe`. `describe` says what was awaited, if none comes. */
export async function until(probe, describe = () => probe.toString()) {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const result = await probe();
    if (result) return result;
    await setTimeout(POLL_MS);
  }
  throw new Error(`Waited in vain for ${await describe()}`);
}
