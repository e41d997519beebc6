/**
 * The id for a class: `CoinHunt` gives `coin-hunt`.
 *
 * @param {string} name
 */
export function idOfClass(name) {
  // Without its tilde, "año" would be another word.
  const plain = name
    .replace(/([ñÑ])/g, "$1i")
    .normalize("NFD")
    .replace(/\W/g, "");
  return plain.replace(/([a-z\d])([A-Z])/g, "$1-$2").toLowerCase();
}
