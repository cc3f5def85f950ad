/** @param {number} count @param {string} one @param {string} many */
function counted(count, one, many) {
  return `${count} ${count === 1 ? one : many}`;
}

/** A name is only ever text, and its direction doesn't spread. @param {Progress["players"][0]} player */
function wordsForPlayer({ name, medals, matches }) {
  const shown = Object.assign(document.createElement("bdi"), { textContent: name });
  return [shown, ` (${counted(matches, "match", "matches")}, ${counted(medals, "medal", "medals")})`];
}

/** Fill that part of a sentence with whose progress it is. @param {Element} element @param {Progress} progress */
export function sayWhose(element, { players, unfinished }) {
  const items = players.length ? players.map(wordsForPlayer) : [["no players"]];
  if (unfinished) items.push(["an unfinished match"]);
  const joint = (/** @type {number} */ index) => (index === items.length - 1 ? " and " : ", ");
  element.replaceChildren(...items.flatMap((item, index) => (index ? [joint(index), ...item] : item)));
}
