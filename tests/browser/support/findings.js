// What is wrong with a page: by axe-core's rules, in the size of what is tapped, and in its words.

import axe from "axe-core";

const LEAST_TARGET = 44;

/** Runs in the page. A board's cells are as large as the board allows. */
function smallTargets(least) {
  const all = [...document.querySelectorAll("a, button, input, select, summary")];
  const isSmall = (each) => {
    const { width, height } = each.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < least - 0.5;
  };
  const tapped = all.filter((each) => !each.closest(".reader, .skip, .aside, [inert]"));
  return tapped.filter(isSmall).map((each) => each.outerHTML);
}

/** `foreign` matches words that do not fit the device. */
export async function findings(player, name, foreign = foreignTo(player.device)) {
  const { page, device } = player;
  await page.evaluate(() =>
    Promise.all(
      document
        .getAnimations()
        .map((each) => each.effect.getTiming().iterations === 1 && each.finish()),
    ),
  );
  await player.photograph(name);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // It would fetch the style sheets again, which the page's policy forbids.
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, resultTypes: ["violations"] }),
  );
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  const found = serious.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  found.push(
    ...(await page.evaluate(smallTargets, LEAST_TARGET)).map((html) => `too small: ${html}`),
  );
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  if (width > device.viewport.width) found.push(`${width} px wide`);
  found.push(...((await player.text()).match(foreign) ?? []));
  return found.map((finding) => `${name}: ${finding}`);
}

function foreignTo({ hasTouch }) {
  return hasTouch ? /terminal|\.wasm|Ctrl|Esc\b|\bF[3-9]\b/i : /\.wasm|Ctrl|\bF[4-9]\b/;
}
