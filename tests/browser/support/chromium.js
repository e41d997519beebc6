import { chromium } from "playwright-core";

/** A name for loopback that the browser does not trust, like a machine's on a LAN. */
export const PLAIN_HOST = "classroom";

/** Playwright's own flags keep Chromium from its background requests. */
export function launchChromium(...flags) {
  const args = [
    "--disable-gpu",
    "--disable-quic",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    ...flags,
  ];
  // A page that is fulfilled from a folder counts as a public site, which may not reach loopback.
  if (process.env.PAGE) args.push("--disable-features=LocalNetworkAccessChecks");
  return chromium.launch({ executablePath: process.env.CHROMIUM, args });
}
