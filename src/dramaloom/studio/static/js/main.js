// The frame: routes, the bar, keys, and keeping the page in step with the folder.
import { app, call, link, ofSeries, view } from "./api.js";
import { button, dialog, empty, fill, h, hasTyping, mayDiscard } from "./dom.js";
import { language, switchLanguage, t } from "./i18n.js";
import { isRunning, showJob } from "./runs.js";

const tabs = () => [
  ["", t("Season")],
  ["outline", t("Outline")],
  ["maps", t("Maps")],
  ["script", t("Script")],
  ["findings", t("Findings")],
  ["storyboard", t("Storyboard")],
  ["assets", t("Assets")],
  ["dashboard", t("Dashboard")],
  ["export", t("Export")],
];
const main = document.getElementById("page");
// Each is [keys, what they do, handler].
let keys = [];
let drawing = 0;
let arriving = false;
let stamp = null;
let timer;
let lastEpisode = null;

function route() {
  const [path, query] = location.hash.slice(2).split("?");
  const [kind, name, tab = "", part] = path.split("/");
  const series = kind === "s" && name ? decodeURIComponent(name) : null;
  return { kind, name: series, tab, part, query: new URLSearchParams(query) };
}

function moduleOf({ kind, name, tab }) {
  if (!name) return kind === "new" ? "start" : "library";
  return tab && tabs().some(([id]) => id === tab) ? tab : "board";
}

async function draw(anew) {
  const turn = ++drawing;
  // A refresh may overtake the first drawing of a page, and then stands for it.
  arriving ||= anew;
  const at = { ...route(), arriving };
  if (at.name !== app.name) {
    Object.assign(app, { name: at.name, summary: null, job: null });
    stamp = lastEpisode = null;
    showJob();
  }
  let page;
  try {
    const loading = import(`./pages/${moduleOf(at)}.js`);
    if (at.name) {
      // The stamp is taken before the page, so that a change between the two is not missed.
      const beat = await call(ofSeries("pulse"));
      const summary = await view("summary");
      if (turn !== drawing) return;
      stamp = beat.stamp;
      Object.assign(app, { summary, job: beat.job });
      if (["script", "storyboard"].includes(at.tab)) {
        lastEpisode = at.episode = Number(at.part) || lastEpisode || summary.numbers[0];
      }
    }
    page = await (await loading).default(at);
  } catch (error) {
    page = { node: empty(t("This page cannot be shown"), error.message) };
  }
  if (turn !== drawing) return;
  if (!arriving && main.querySelector("[data-editing]")) {
    stamp = null;
    return;
  }
  arriving = false;
  show(page, at);
}

function show(page, at) {
  const focused = document.activeElement?.dataset.key;
  const scrolls = [...main.querySelectorAll("[data-scroll]")].map((one) => [
    one.dataset.scroll,
    one.scrollLeft,
    one.scrollTop,
  ]);
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  document.title = [app.summary?.title, "Dramaloom"].filter(Boolean).join(" · ");
  drawBar(at);
  fill(main, page.node);
  keys = page.keys ?? [];
  if (at.arriving) {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  } else {
    for (const [name, ...place] of scrolls) {
      main.querySelector(`[data-scroll="${name}"]`)?.scrollTo(...place);
    }
    main.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  }
  main.querySelector(".strip [aria-current]")?.scrollIntoView({ inline: "center", block: "end" });
  showJob();
  page.shown?.();
  main.dataset.shown = location.hash;
}

function drawBar(at) {
  const translate = () => {
    if (!mayDiscard()) return;
    switchLanguage();
    draw(true);
  };
  const tab = ([id, label]) =>
    h("a", { href: link(id), "aria-current": id === at.tab && "page" }, label);
  fill(
    document.getElementById("bar"),
    h("a.brand", { href: "#/" }, h("img", { src: "/static/mark.svg", alt: "" }), "Dramaloom"),
    app.summary && h("span.series", app.summary.title),
    h("nav", { "aria-label": t("Pages") }, at.name && tabs().map(tab)),
    button(language === "zh" ? "English" : "中文", translate, "tool"),
    button("?", help, "tool", { "aria-label": t("Keyboard") }),
  );
}

function help() {
  const rows = [...keys, [["1–9"], t("Go to a page")], [["?"], t("Show these keys")]];
  const arrows = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
  const shown = (name) => h("kbd", arrows[name] ?? (name[1] ? name : name.toUpperCase()));
  const row = ([names, label]) => [h("dt", names.map(shown)), h("dd", label)];
  dialog({ title: t("Keyboard"), body: h("dl.keys", rows.map(row)) });
}

async function pulse() {
  clearTimeout(timer);
  const name = app.name;
  try {
    const beat = name && !document.hidden && (await call(ofSeries("pulse")));
    if (beat && name === app.name) {
      app.job = beat.job;
      if (beat.stamp !== stamp && !main.querySelector("[data-editing]")) await draw(false);
      showJob();
    }
  } catch (error) {
    showJob(error.message);
  }
  clearTimeout(timer);
  timer = setTimeout(pulse, isRunning() ? 600 : 2000);
}

addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, textarea, select, [data-editing]");
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (typing || modified || document.querySelector("dialog")) return;
  const pressed = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const handler = keys.find(([names]) => names.includes(pressed))?.[2];
  if (handler) handler(event);
  else if (pressed === "?") help();
  else if (app.name && /^[1-9]$/.test(pressed)) location.hash = link(tabs()[pressed - 1][0]);
  else return;
  event.preventDefault();
});
addEventListener("hashchange", (event) => {
  if (mayDiscard()) draw(true);
  else history.replaceState(null, "", event.oldURL);
});
addEventListener("beforeunload", (event) => hasTyping() && event.preventDefault());
// A file dropped beside its target would replace the studio in this tab.
for (const kind of ["dragover", "drop"]) {
  addEventListener(
    kind,
    (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
  );
}

Object.assign(app, { refresh: () => draw(false), pulse });
// The cookie has the token now, so it need not stay in the address bar.
history.replaceState(null, "", `/${location.hash}`);
draw(true).then(pulse);
