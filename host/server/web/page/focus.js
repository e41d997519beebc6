// Moves the focus by direction, for the arrow keys and a gamepad.

/** @type {Record<string, [right: number, down: number]>} */
export const DIRECTIONS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] };
/** How much more it counts to lie off to the side than to lie far ahead. */
const SIDEWAYS_COST = 3;

/**
 * What Tab reaches in `root`, in that order.
 * @param {Element} root
 */
export function focusable(root) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll("a[href], button, input, select, summary, [tabindex]")
  );
  return [...all].filter(
    (each) => each.tabIndex >= 0 && each.offsetParent && !each.matches(":disabled, .skip"),
  );
}

/**
 * Goes to the nearest control on that side. With the focus on none, it goes to the one that is `preferred`.
 * @param {Element} root
 * @param {string} direction one of {@link DIRECTIONS}
 */
export function moveFocus(root, direction) {
  const all = focusable(root);
  const from = all.find((each) => each === document.activeElement)?.getBoundingClientRect();
  if (!from) return (all.find((each) => each.matches(".preferred")) ?? all[0])?.focus();
  const [right, down] = DIRECTIONS[direction];
  const costs = all.map((each) => {
    const to = each.getBoundingClientRect();
    const across = [to.left - from.right, from.left - to.right];
    const upright = [to.top - from.bottom, from.top - to.bottom];
    const ahead = right ? across[right > 0 ? 0 : 1] : upright[down > 0 ? 0 : 1];
    const aside = Math.max(0, ...(right ? upright : across));
    return ahead < -1 ? Infinity : ahead + SIDEWAYS_COST * aside;
  });
  const least = Math.min(...costs);
  if (least < Infinity) all[costs.indexOf(least)].focus();
}

/**
 * Moves the focus if `event` is an arrow key that the focused control has no use for.
 * @param {Element} root
 * @param {KeyboardEvent} event
 */
export function followArrow(root, event) {
  const direction = event.key.replace(/^Arrow/, "");
  const isTaken = event.target instanceof HTMLElement && event.target.matches("input, select");
  if (!(direction in DIRECTIONS) || isTaken) return;
  const before = document.activeElement;
  moveFocus(root, direction);
  // Past the last control, the key scrolls.
  if (document.activeElement !== before) event.preventDefault();
}
