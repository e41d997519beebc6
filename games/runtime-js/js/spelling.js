// Guesses the name that was meant.

/**
 * The first of `known` that `name` is a slip for: one letter added, lost, changed or exchanged with
 * the next. Case and underscores do not count.
 *
 * @param {string} name
 * @param {Iterable<string>} known
 */
export function nearest(name, known) {
  const plain = (/** @type {string} */ word) => word.toLowerCase().replaceAll("_", "");
  const typed = plain(name);
  if (typed.length < 3) return undefined;
  return [...known].find((other) => other !== name && isSlip(typed, plain(other)));
}

/**
 * @param {string} typed
 * @param {string} meant
 */
function isSlip(typed, meant) {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  let same = 0;
  while (same < typed.length && typed[same] === meant[same]) same++;
  const [one, other] = [typed.slice(same), meant.slice(same)];
  const isExchange = one[1] + one[0] + one.slice(2) === other;
  return isExchange || one.slice(1) === other || [one, one.slice(1)].includes(other.slice(1));
}
