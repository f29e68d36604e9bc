// What every page has: its data, two languages, and elements built so that a user's text stays text.
const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const data = JSON.parse($("#data").textContent);
const MAX_PRINTED = 300;

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter((child) => child !== null && child !== false));
  return node;
}
const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const t = (en, zh) => [html("span", { lang: "en" }, en), html("span", { lang: "zh" }, zh)];
const fill = (node, ...children) => (node.replaceChildren(), build(node, {}, children));
const swatch = (colour) => html("i", { class: "swatch", style: `background:${colour}` });
const named = ([en, zh, colour]) => [swatch(colour), t(en, zh)];
const count = (number) => number.toLocaleString("en");
const lonlat = (tree) => (tree.lon == null ? null : `${tree.lon.toFixed(6)}, ${tree.lat.toFixed(6)}`);
const placeName = (name) => (name === "(outside)" ? t("none", "小班之外") : name);

/** Objects from an object of columns. */
function records(columns) {
  const names = Object.keys(columns);
  return columns[names[0]].map((_, row) => {
    const record = { row };
    for (const name of names) record[name] = columns[name][row];
    return record;
  });
}

/** The browser's storage, which a private window or a mail viewer may refuse. */
const storage = {
  get(key) {
    try { return JSON.parse(localStorage.getItem(`pinewilt ${key}`)); } catch { return null; }
  },
  set(key, value) {
    try { return localStorage.setItem(`pinewilt ${key}`, JSON.stringify(value)), true; } catch { return false; }
  },
};

function speak(language) {
  document.documentElement.lang = language;
  for (const option of $$("option")) option.textContent = option.dataset[language];
}

function markTab(name) {
  for (const button of $$("[data-tab]")) button.setAttribute("aria-pressed", button.dataset.tab === name);
}

/** Run `keys[key]` for a plain key press outside the form fields. */
function onKeys(keys) {
  document.addEventListener("keydown", (event) => {
    const action = keys[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("#find, select")) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) action();  // a key that sticks must not accept a hundred trees
  });
}

speak(storage.get("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en"));
$("#language").onclick = () => {
  speak(document.documentElement.lang === "en" ? "zh" : "en");
  storage.set("language", document.documentElement.lang);
};
$("#print").onclick = () => print();
