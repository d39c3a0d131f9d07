// Applies the report's switches, filters and links. It resolves nothing: the command has written every variant.

/**
 * A list holds fragments. A fragment holds columns: its markup, then what goes in each gap of that.
 * A column holds HTML for each language, where that differs from the first. Markup can refer to other fragments.
 * @type {{ lists: number[][], fragments: number[][], columns: (string | null)[][] }}
 */
const variants = JSON.parse(one("#variants", HTMLScriptElement).text);
const gap = "\u007f";
const reference = /\u0081(\d+)\u0081/g;

const main = one("main", HTMLElement);
const switches = one("#switches", HTMLFormElement);
const filters = one("#filters", HTMLFormElement);
const languages = one("[name=language]", HTMLSelectElement);
const entries = all("article");

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function one(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page lacks ${selector}.`);
}

/**
 * @param {string} selector
 * @param {ParentNode} parent
 * @returns {HTMLElement[]}
 */
function all(selector, parent = document) {
  return [...parent.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

// Switches

/**
 * @param {string} name
 * @returns {{ input: HTMLInputElement, index: number, count: number }}
 */
function chosen(name) {
  const inputs = all(`[name=${name}]`, switches);
  const input = one(`#switches [name=${name}]:checked`, HTMLInputElement);
  return { input, index: inputs.indexOf(input), count: inputs.length };
}

/** @returns {number} */
function scene() {
  const size = chosen("size");
  return chosen("platform").index * size.count + size.index;
}

/**
 * @param {number} fragment
 * @param {number} language
 * @returns {string}
 */
function html(fragment, language) {
  const [frame, ...gaps] = variants.fragments[fragment].map(
    (column) => variants.columns[column][language] ?? variants.columns[column][0] ?? "",
  );
  return frame.replaceAll(gap, () => gaps.shift() ?? "").replace(reference, (_, other) => html(other, language));
}

/**
 * @param {HTMLElement} slot It names a list for each scene, or one for all.
 * @param {number} index The scene.
 * @returns {number}
 */
function listOf(slot, index) {
  const lists = (slot.dataset.lists ?? "").split(" ");
  return Number(lists[index] ?? lists[0]);
}

const firstScene = scene();
/** The list and the language that each slot holds. */
const held = new Map(all("[data-lists]").map((slot) => [slot, `${listOf(slot, firstScene)} 0`]));

/** @param {HTMLElement[]} slots */
function fill(slots) {
  const [index, language] = [scene(), languages.selectedIndex];
  for (const slot of slots) {
    const list = listOf(slot, index);
    if (held.get(slot) === `${list} ${language}`) continue;
    held.set(slot, `${list} ${language}`);
    slot.innerHTML = variants.lists[list].map((fragment) => html(fragment, language)).join("");
  }
}

function applyLook() {
  const theme = chosen("theme").input.value;
  const platform = chosen("platform").input.dataset;
  document.documentElement.dataset.theme = theme;
  main.className = platform[theme] ?? "";
  main.style.setProperty("--body-size", (platform.sizes ?? "").split(" ")[chosen("size").index]);
}

/** @param {HTMLElement} parent */
function applyLanguage(parent) {
  const direction = languages.selectedOptions[0].dataset.direction ?? "ltr";
  const language = languages.value.replaceAll("_", "-");
  for (const words of all("bdi", parent)) words.lang = language;
  for (const drawing of all(":is(.figure, .device) .cl", parent)) {
    drawing.lang = language;
    drawing.dir = direction;
  }
}

// Filters

/**
 * Neighbouring code is not part of a control, so a search leaves the source out.
 * @param {HTMLElement} entry
 * @returns {string}
 */
function searchedText(entry) {
  const parts = all("dd, header, .finding > p", entry).map((part) => part.textContent);
  const view = all(":scope > header > *", entry.parentElement ?? entry).map((part) => part.textContent);
  return [...parts, ...view].join("\n").toLowerCase();
}

function applyFilters() {
  const values = new FormData(filters);
  const [search, clarity, level, rule, folder] = ["search", "clarity", "level", "rule", "folder"].map((name) =>
    String(values.get(name)),
  );
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  /** @type {(finding: HTMLElement) => boolean} */
  const isWanted = ({ dataset }) =>
    (!rule || rule.split(" ").includes(dataset.rule ?? "")) && ["", "any", dataset.level].includes(level);
  /** @type {(entry: HTMLElement) => boolean} */
  const passes = (entry) => {
    if (clarity && entry.dataset.clarity !== clarity) return false;
    if (folder && !entry.parentElement?.dataset.path?.startsWith(`${folder}/`)) return false;
    if ((rule || level) && !all(".finding", entry).some(isWanted)) return false;
    const text = words.length ? searchedText(entry) : "";
    return words.every((word) => text.includes(word));
  };

  for (const entry of entries) entry.hidden = !passes(entry);
  for (const view of all(".view")) view.hidden = !view.querySelector("article:not([hidden])");
  const count = entries.filter((entry) => !entry.hidden).length;
  one("#filters output", HTMLOutputElement).value = `Showing ${count} of ${entries.length}`;
  one("#filters button", HTMLButtonElement).hidden = [...values.values()].every((value) => !value);
}

/** @param {DOMStringMap} values */
function setFilters(values) {
  // A link may ask for a criterion's rules, or for a rule without findings.
  const rules = one("#filters [name=rule]", HTMLSelectElement);
  if (values.rule && ![...rules.options].some(({ value }) => value === values.rule)) {
    rules.add(new Option(values.title, values.rule));
  }
  for (const input of filters.elements) {
    if (input instanceof HTMLInputElement || input instanceof HTMLSelectElement) input.value = values[input.name] ?? "";
  }
  applyFilters();
}

// Links

/**
 * Shows the one section that holds the target, whatever the filters hide.
 * @param {string} hash
 */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  const section = target?.closest("main > section") ?? main.firstElementChild;
  const isNew = !section?.classList.contains("current");
  for (const other of main.children) other.classList.toggle("current", other === section);
  for (const [index, link] of all(".switches nav a").entries()) {
    link.ariaCurrent = main.children[index] === section ? "page" : null;
  }
  if (target?.hidden) setFilters({});
  if (target?.matches("article")) target.scrollIntoView();
  else if (isNew) scrollTo(0, 0);
}

switches.addEventListener("change", ({ target }) => {
  applyLook();
  if (target === chosen("theme").input) return;
  fill([...held.keys()]);
  applyLanguage(main);
  applyFilters();
});
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("reset", (event) => {
  event.preventDefault();
  setFilters({});
  one("[name=search]", HTMLInputElement).focus();
});
main.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  if (link?.hash === "#controls") setFilters(link.dataset);
  if (link) reveal(link.hash);
});
// Sent by an element whose lists have been set anew.
main.addEventListener("refill", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  fill([target]);
  applyLanguage(target);
});
for (const slot of all("[data-later]")) {
  slot.parentElement?.addEventListener("toggle", () => {
    slot.dataset.lists = slot.dataset.later;
    fill([slot]);
  });
}
addEventListener("hashchange", () => reveal(location.hash));

one("[name=theme][value=dark]", HTMLInputElement).checked = matchMedia("(prefers-color-scheme: dark)").matches;
switches.hidden = false;
filters.hidden = false;
applyLook();
applyLanguage(main);
applyFilters();
reveal(location.hash);
