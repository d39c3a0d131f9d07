// Applies the report's switches and filters. It resolves nothing: the command has written every variant.

/**
 * A list holds fragments. A fragment holds columns: its markup, then what goes in each gap of that.
 * A column holds HTML for each language, where that differs from the first.
 * @type {{ lists: number[][], fragments: number[][], columns: (string | null)[][] }}
 */
const variants = JSON.parse(one("#variants", HTMLScriptElement).text);
const gap = "\u007f";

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
 * @param {number} list
 * @param {number} language
 * @returns {string}
 */
function html(list, language) {
  const fragments = variants.lists[list].map((fragment) => {
    const [frame, ...gaps] = variants.fragments[fragment].map(
      (column) => variants.columns[column][language] ?? variants.columns[column][0] ?? "",
    );
    return frame.replaceAll(gap, () => gaps.shift() ?? "");
  });
  return fragments.join("");
}

const firstScene = scene();
const slots = all("[data-lists]").map((element) => {
  const lists = (element.dataset.lists ?? "").split(" ").map(Number);
  return { element, lists, list: lists[firstScene], language: 0 };
});

function applyLook() {
  const theme = chosen("theme").input.value;
  const platform = chosen("platform").input.dataset;
  document.documentElement.dataset.theme = theme;
  main.className = platform[theme] ?? "";
  main.style.setProperty("--body-size", (platform.sizes ?? "").split(" ")[chosen("size").index]);
}

function applyVariants() {
  const [index, language] = [scene(), languages.selectedIndex];
  for (const slot of slots) {
    if (slot.list === slot.lists[index] && slot.language === language) continue;
    slot.list = slot.lists[index];
    slot.language = language;
    slot.element.innerHTML = html(slot.list, language);
  }
  applyLanguage();
}

function applyLanguage() {
  const direction = languages.selectedOptions[0].dataset.direction ?? "ltr";
  const language = languages.value.replaceAll("_", "-");
  for (const words of all("bdi")) words.lang = language;
  for (const drawing of all(".figure .cl")) {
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
  const isWanted = ({ dataset }) => (!rule || dataset.rule === rule) && ["", "any", dataset.level].includes(level);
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
  for (const input of filters.elements) {
    if (input instanceof HTMLInputElement || input instanceof HTMLSelectElement) input.value = values[input.name] ?? "";
  }
  applyFilters();
}

/**
 * A link to a control works whatever the filters hide.
 * @param {string} hash
 */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target?.hidden) return;
  setFilters({});
  target.scrollIntoView();
}

switches.addEventListener("change", ({ target }) => {
  applyLook();
  if (target === chosen("theme").input) return;
  applyVariants();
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
  if (link?.closest(".overview")) setFilters(link.dataset);
  else if (link) reveal(link.hash);
});
addEventListener("hashchange", () => reveal(location.hash));

one("[name=theme][value=dark]", HTMLInputElement).checked = matchMedia("(prefers-color-scheme: dark)").matches;
switches.hidden = false;
filters.hidden = false;
applyLook();
applyLanguage();
applyFilters();
// The forms have just moved what follows them.
document.querySelector(":target")?.scrollIntoView();
