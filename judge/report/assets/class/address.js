// The page's address holds all that the reader has chosen, so that a link, a reload and Back show the same.

/** The keys that say what the panel shows. All others are about the page behind it. */
export const panelKeys = ["student", "problem", "test"];

/**
 * What each step of the browser's history keeps beside its address.
 * @typedef {object} Visit
 * @property {number} steps How far back the step is from which the panel was opened.
 * @property {string[]} order The addresses that J and K go through; empty for the usual order.
 */

let chosenQuery = parseAddress(location.hash);

/** @type {Visit} */
let visit = history.state ?? { steps: 0, order: [] };

let isClosingPanel = false;

/** @type {(() => void)[]} */
const addressWatchers = [];

/** @param {string} key */
export function addressed(key) {
  return chosenQuery.get(key) ?? "";
}

/** @param {string} key */
export function allAddressed(key) {
  return chosenQuery.getAll(key);
}

export function panelOrder() {
  return visit.order;
}

/**
 * Calls `update` now, and whenever the value of one of the keys has changed.
 * @param {string[]} keys
 * @param {() => void} update
 */
export function watchAddress(keys, update) {
  let seen = "";
  const check = () => {
    const values = JSON.stringify(keys.map(allAddressed));
    if (values === seen) return;
    seen = values;
    update();
  };
  addressWatchers.push(check);
  check();
}

/**
 * The address of a section, such as `#students`, becomes the key `at`.
 * @param {string} address
 */
function parseAddress(address) {
  const text = address.slice(1);
  return new URLSearchParams(text === "" || text.includes("=") ? text : { at: text });
}

function addressText() {
  const text = [...chosenQuery.keys()].join() === "at" ? addressed("at") : String(chosenQuery);
  return location.href.split("#")[0] + (text && `#${text}`);
}

/** @param {"pushState" | "replaceState"} record */
function showChosen(record) {
  for (const check of addressWatchers) check();
  history[record](visit, "", addressText());
}

/** @param {URLSearchParams} query What the panel shows from now on. */
function choosePanel(query) {
  for (const key of panelKeys) {
    chosenQuery.delete(key);
    for (const value of query.getAll(key)) chosenQuery.append(key, value);
  }
}

/**
 * Changes the page behind the panel, without a new step in the history. An empty value removes its key.
 * @param {Record<string, string | string[]>} changes
 */
export function changeAddress(changes) {
  for (const [key, values] of Object.entries(changes)) {
    chosenQuery.delete(key);
    for (const value of [values].flat().filter(Boolean)) chosenQuery.append(key, value);
  }
  showChosen("replaceState");
}

/**
 * @param {string} address
 * @param {string[]} order The list on the screen that it is part of.
 */
export function openPanel(address, order = []) {
  isClosingPanel = false;
  visit = { steps: visit.steps + 1, order };
  choosePanel(parseAddress(address));
  showChosen("pushState");
}

/**
 * Shows the page at once, so that a fast typist's next key cannot reach the previous student's form.
 * @param {string} address
 */
export function turnPanel(address) {
  choosePanel(parseAddress(address));
  showChosen("replaceState");
}

/** Goes back to the step from which the panel was opened, so that the next Back leaves the page. */
export function closePanel() {
  if (!panelKeys.some(addressed)) return;
  turnPanel("");
  isClosingPanel = visit.steps > 0;
  if (isClosingPanel) history.go(-visit.steps);
}

function scrollToAddressed() {
  document.getElementById(addressed("at"))?.scrollIntoView();
}

function followHistory() {
  const query = parseAddress(location.hash);
  const keys = [...query.keys()];
  const isNew = history.state === null;
  // A link within the page names only a panel or a section, and leaves the rest as it is.
  const isPanelLink = isNew && keys.length > 0 && keys.every((key) => panelKeys.includes(key));
  const isSectionLink = isNew && keys.join() === "at";
  visit = history.state ?? { steps: isPanelLink ? visit.steps + 1 : 0, order: [] };
  if (isSectionLink) chosenQuery.set("at", query.get("at") ?? "");
  if (!isClosingPanel && !isPanelLink && !isSectionLink) chosenQuery = query;
  else if (!isClosingPanel) choosePanel(query);
  isClosingPanel = false;
  showChosen("replaceState");
  if (isNew && !isPanelLink) scrollToAddressed();
}

/** After a reload or Back, the browser itself scrolls to where the reader was. */
export function startAddress() {
  if (history.state === null) scrollToAddressed();
  history.replaceState(visit, "");
  window.addEventListener("popstate", followHistory);
}
