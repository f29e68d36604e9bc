// A survey's report: the map, the gallery and the review, kept in step.
const STATUSES = {
  suspected: ["suspected", "疑似"], accepted: ["accepted", "已确认"], added: ["added", "人工补录"], rejected: ["rejected", "已排除"],
};
const scene = new Scene(data.scene, $(".pictures"));
const trees = records(data.trees.columns);
for (const tree of trees) Object.assign(tree, { crown: unpack(tree.outline), image: data.trees.images[tree.image] });

const colourOf = (tree) => data.stages[tree.stage][2];
const undecided = (tree) => tree.status === "suspected";
const title = (tree) => (tree.drawn ? t("New", "补录") : `${tree.id}`);
const portrait = (tree) => scene.portrait(tree.id, tree.crown, colourOf(tree), tree.missed && undecided(tree));
function tabOf(tree) {
  if (undecided(tree) && (tree.drawn || tree.missed)) return tree.drawn ? null : "missed";
  return tree.status === "rejected" ? "rejected" : "listed";
}

// Paper shows what the files say, so it is drawn before this browser's decisions are loaded.
const listed = trees.filter((tree) => tabOf(tree) === "listed").sort((a, b) => a.id - b.id);
drawStills(scene, listed);
printCards(listed, (tree) => html("figure", { class: "card" }, portrait(tree), html("figcaption", {},
  html("b", {}, title(tree)), html("span", {}, named(data.stages[tree.stage])),
  html("span", { class: "quiet" }, t(...STATUSES[tree.status]), tree.compartment ? [" · ", placeName(tree.compartment)] : null),
  html("span", { class: "quiet" }, lonlat(tree) ?? tree.image))), "felling_list.xlsx");

const decisions = new Decisions(trees, scene);
let tab = "listed", adding = false;

const map = new CrownMap($("#map"), scene, trees, (tree) => tree.crown, (tree) => {
  const own = tabOf(tree);
  if (!$("#outlines").checked || !own) return null;
  if (own === "listed") return { colour: colourOf(tree), bold: !undecided(tree) };
  return (own === tab || adding) && { colour: own === "missed" ? "#fff" : "#aab", dashed: true };
});
const gallery = new Gallery((tree) => html("figure", { class: `card ${tree.status}` }, portrait(tree), html("figcaption", {},
  html("b", {}, swatch(colourOf(tree)), title(tree)), tree.score?.toFixed(2) ?? null)), choose);

function openTab(name) {
  const score = (tree) => tree.score ?? 2, sign = name === "missed" ? -1 : 1;  // the doubtful are next to the threshold
  const order = {
    doubt: (a, b) => undecided(b) - undecided(a) || sign * (score(a) - score(b)),
    sure: (a, b) => score(b) - score(a),
    id: (a, b) => (a.drawn ? 1e9 : a.id) - (b.drawn ? 1e9 : b.id),
  }[$("#order").value];
  markTab((tab = name));
  gallery.show(trees.filter((tree) => tabOf(tree) === tab).sort(order));
  map.repaint();
  choose(gallery.list[0], false);
}

function choose(tree, moveMap = true) {
  if (tree && !gallery.list.includes(tree)) openTab(tabOf(tree));
  gallery.choose(tree);
  map.mark(tree);
  if (tree && moveMap) map.goTo(tree);
  fill($("#close-up"), tree ? portrait(tree) : null);
  fill($("#facts"), tree ? facts(tree) : html("p", { class: "quiet" }, t("No tree here.", "此处没有树木。")));
  for (const button of $$("[data-decision]")) button.disabled = !tree;
  showProgress();
}

function facts(tree) {
  const state = tabOf(tree) === "missed" ? ["near miss", "低分候选"] : STATUSES[tree.status];
  const rows = [
    [t("Score", "置信度"), tree.score?.toFixed(2)],
    [t("Crown", "树冠"), tree.area && `${tree.width} m · ${tree.area} m²`],
    [t("Lon, lat", "经纬度"), lonlat(tree)],
    [t("Compartment", "小班"), placeName(tree.compartment)],
    [t("Image", "影像"), data.trees.images.length > 1 || tree.lon === null ? tree.image : null],
    ...Object.entries(data.trees.own).map(([name, values]) => [name, values[tree.row]]),
  ];
  return [
    html("h3", {}, title(tree), " ", html("small", {}, named(data.stages[tree.stage]), " · ", t(...state))),
    html("dl", {}, rows.filter(([, value]) => value).map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)])),
  ];
}

function showProgress() {
  const counts = { listed: 0, missed: 0, rejected: 0 }, pending = decisions.pending.size;
  let left = 0;
  for (const tree of trees) counts[tabOf(tree)]++, (left += tabOf(tree) === "listed" && undecided(tree));
  for (const button of $$("[data-tab]")) button.querySelector("small").textContent = count(counts[button.dataset.tab]);
  fill($("#progress"), t(`${count(left)} to review · ${count(pending)} to apply`, `待复核 ${count(left)} · 待应用 ${count(pending)}`));
  [$("#export").disabled, $("#pending").hidden, $("#undo").disabled] = [!pending, !pending, !decisions.history.length];
  fill($("#pending"),
    decisions.saved ? t("Your decisions are kept in this browser only. ", "复核结果目前只保存在本浏览器中。")
      : html("b", {}, t("This browser cannot keep your decisions: export them before you close it. ", "本浏览器无法保存复核结果，请在关闭前导出。")),
    t("To put them in the totals and the felling list, export them and run ", "要计入统计和伐除清单，请导出后运行 "),
    html("code", {}, `pinewilt review DIR decisions-${data.survey}.csv`));
}

/** Decide on the chosen tree, and go on to the next one that nobody has decided on. */
function decide(decision) {
  const tree = gallery.chosen, { list } = gallery, at = list.indexOf(tree);
  if (!tree) return;
  // Nobody should decide on a tree that is scrolled out of sight.
  const { top, bottom } = $("#close-up").getBoundingClientRect();
  if (bottom < 0 || top > innerHeight) return $(".current").scrollIntoView();
  decisions.decide(tree, decision);
  if (!changed(tree)) return;
  choose(list.slice(at + 1).find(undecided) ?? list.find(undecided) ?? list[at + 1] ?? tree);
}

/** Show a tree's new state. False for an added one that is no more. */
function changed(tree) {
  gallery.refresh(tree);
  map.repaint(tree);
  return tabOf(tree) || (openTab(tab), false);
}

function undo() {
  const tree = decisions.undo();
  if (tree && changed(tree)) choose(tree);
}

function setAdding(on) {
  $("#add").setAttribute("aria-pressed", (adding = on));
  $("#map").classList.toggle("adding", on);
  map.repaint();
}

function showOutlines() {
  $("#desk").classList.toggle("plain", !$("#outlines").checked);
  map.repaint();
}

map.onClick((x, y, hit) => {
  const part = scene.partAt(x, y);
  if (!adding || !part) return hit && choose(hit, false);
  const tree = decisions.at(x, y) ?? decisions.draw(x, y, part);
  if (tabOf(tree) !== "listed") decisions.decide(tree, "accept");
  setAdding(false);
  changed(tree);
  choose(tree, false);
});
for (const button of $$("[data-decision]")) button.onclick = () => decide(button.dataset.decision);
for (const button of $$("[data-tab]")) button.onclick = () => openTab(button.dataset.tab);
for (const link of $$("[data-compartment] a")) link.onclick = () => map.fit(map.borders.get(+link.closest("tr").dataset.compartment).getBounds());
for (const row of $$("[data-cluster]"))
  row.querySelector("a").onclick = () => {
    const [, x, y] = data.clusters[row.dataset.cluster], reach = data.clusterRadius * 1.2;
    map.fit([latLng(x - reach, y - reach), latLng(x + reach, y + reach)]);
  };
$("#order").onchange = () => (openTab(tab), $("#order").blur());
$("#find").onchange = ({ target }) => {
  const tree = decisions.byId.get(+target.value);
  if (tree) choose(tree), target.blur();
};
$("#undo").onclick = undo;
$("#add").onclick = () => setAdding(!adding);
$("#outlines").onchange = showOutlines;
$("#export").onclick = () => {
  const href = URL.createObjectURL(new Blob([decisions.csv()], { type: "text/csv" }));
  html("a", { href, download: `decisions-${data.survey}.csv` }).click();
};
onKeys({
  ...Object.fromEntries(Object.keys(data.stages).slice(0, 9).map((stage, n) => [n + 1, () => decide(stage)])),
  a: () => decide("accept"), r: () => decide("reject"), z: undo, n: () => setAdding(!adding), escape: () => setAdding(false),
  o: () => $("#outlines").click(), arrowleft: () => gallery.step(-1), arrowright: () => gallery.step(1),
});
// The same report in a second tab must not write its older decisions over these.
addEventListener("storage", ({ key }) => key?.endsWith(decisions.key) && (decisions.load(), openTab(tab)));
addEventListener("beforeunload", (event) => !decisions.saved && decisions.pending.size && event.preventDefault());
openTab("listed");
