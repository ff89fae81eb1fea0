import { act, app, lineLink, link, view } from "../api.js";
import { button, chip, empty, field, h, heading, key, moveFocus, notice, options } from "../dom.js";
import { editLine, editWhole, showHistory } from "../editor.js";
import { episodeName, t, word } from "../i18n.js";
import {
  episodeKeys,
  episodeStrip,
  findingCard,
  findingKeys,
  lengthOf,
  story,
  terms,
} from "../parts.js";
import { askToFollow, askToRun, isRunning } from "../runs.js";
import { screenplay } from "../screenplay.js";

let side = null;

export default async function scriptPage({ episode, query, arriving }) {
  const script = { ...(await view("script", { episode })), episode };
  const strip = episodeStrip("script", episode, app.summary.written);
  if (script.text === null) {
    const back = h("a.button", { href: link("") }, t("Back to the season"));
    const node = h(
      ".wide",
      strip,
      empty(t("This episode is not written yet"), script.outline?.story, back),
    );
    return { node, keys: episodeKeys("script", episode) };
  }
  if (arriving) side = null;
  const open = !script.locked;
  const paper = h(
    `article.paper.${app.summary.language}`,
    story(),
    script.problem
      ? h("pre", script.text)
      : screenplay(script, open && ((place, line) => editLine(script, place, line))),
  );
  const edit = () => open && editWhole(script, paper);
  const redo = () => open && askToRedo(script);
  const versions = () => script.versions && showHistory(episode);
  const lock = () => act("lock", { episode, locked: open });
  return {
    node: h(
      ".wide",
      strip,
      heading(
        [h("span.number", episodeName(episode)), script.title, script.locked && chip(t("Locked"))],
        lengthOf(script.length),
        button(open ? t("Lock") : t("Unlock"), lock, "quiet"),
        button([t("History"), key("H")], versions, "", { disabled: !script.versions }),
        button([t("Redo"), key("R")], redo, "", { disabled: !open }),
        button([t("Edit"), key("E")], edit, "", { disabled: !open }),
      ),
      script.problem && notice("bad", script.problem),
      !script.checked &&
        !script.problem &&
        !isRunning() &&
        notice(
          "next",
          t("This script has not been checked as it stands."),
          button(t("Check what changed"), askToFollow, "primary"),
        ),
      h(".split", paper, beside(script)),
    ),
    keys: [
      [["ArrowDown"], t("Next line"), () => moveFocus(".paper .line", 1)],
      [["ArrowUp"], t("Previous line"), () => moveFocus(".paper .line", -1)],
      [["Enter"], t("Edit the line")],
      [["e"], t("Edit the whole script"), edit],
      [["r"], t("Redo with a note"), redo],
      [["h"], t("History"), versions],
      ...findingKeys(),
      ...episodeKeys("script", episode),
    ],
    shown() {
      if (!arriving) return;
      const cited = paper.querySelector(`[data-key="line-${CSS.escape(query.get("line"))}"]`);
      cited?.classList.add("cited");
      cited?.focus({ preventScroll: true });
      cited?.scrollIntoView({ block: "center" });
      if (query.has("history")) {
        history.replaceState(null, "", link(`script/${episode}`));
        versions();
      }
    },
  };
}

function askToRedo({ episode, scenes }) {
  const note = h("textarea", { placeholder: t("What should change?") });
  const each = scenes.map((one, at) => [
    at + 1,
    `${t("Scene {n}", { n: at + 1 })} · ${one.location}`,
  ]);
  const scene = options([["", t("The whole episode")], ...each], "");
  askToRun({
    title: t("Redo with a note"),
    about: t("The present version is kept, and you can go back to it."),
    confirm: t("Redo"),
    work: { verb: "redo", episode },
    fields: [field(t("Note"), note), field(t("Part"), scene)],
    read: () => ({ note: note.value, scene: Number(scene.value) || null }),
  });
}

function beside(script) {
  const found = [...script.findings, ...script.later];
  const panes = [
    [
      "findings",
      [t("Findings"), found.length && h("span.count", String(found.length))],
      () => findings(found, script),
    ],
    ["memory", t("Memory"), () => memory(script)],
    ["plan", t("Plan"), () => plan(script)],
  ];
  const aside = h("aside.beside");
  const show = (name) => {
    const tab = ([id, label]) => {
      const onclick = () => {
        show((side = id));
        aside.querySelector("[aria-pressed=true]").focus();
      };
      return h("button", { type: "button", "aria-pressed": String(id === name), onclick }, label);
    };
    const pane = panes.find(([id]) => id === name)[2]();
    aside.replaceChildren(h(".tabs", panes.map(tab)), h(".pane", { "data-scroll": name }, pane));
  };
  show(side ?? (found.length ? "findings" : "memory"));
  return aside;
}

const nothing = (text) => h("p.hint.nothing", text);

function findings(found, script) {
  if (found.length) return found.map(findingCard);
  return nothing(script.checked ? t("The last check left no finding.") : t("Not checked yet."));
}

function memory({ holds, sets }) {
  const fact = (one) =>
    h(
      "a.fact",
      { href: lineLink(one.source.episode, one.source.line), title: one.source.quote },
      h("span.label", word(one.attribute)),
      h(
        "span",
        one.aspect && h("span.aspect", one.aspect),
        one.value,
        one.claimed && chip(t("Claimed")),
        one.timeline !== "main" && chip(word(one.timeline)),
      ),
      h("span.hint", t("Ep {n}", { n: one.source.episode })),
    );
  const group = (title, facts) =>
    facts.length && [
      h("h2", title),
      [...Map.groupBy(facts, (one) => one.subject)].map(([name, own]) =>
        h(".facts", h("h3", name), own.map(fact)),
      ),
    ];
  if (!holds.length && !sets.length)
    return nothing(t("Facts appear here once the script has been checked."));
  return [group(t("True as the episode opens"), holds), group(t("Set in this episode"), sets)];
}

function plan({ outline, goals }) {
  if (!outline && !goals.length) return nothing(t("No outline"));
  return [
    outline &&
      terms(
        [t("Hook"), outline.hook],
        [t("Story"), outline.story],
        [t("Turn"), outline.turn],
        [t("Cliffhanger"), outline.cliffhanger],
      ),
    goals.length && [
      h("h2", t("Goals it serves")),
      terms(...goals.map((one) => [word(one.role), one.text])),
    ],
  ];
}
