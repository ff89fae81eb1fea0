import { playAnimatic } from "../animatic.js";
import { act, app, imageAt, link, send, view } from "../api.js";
import {
  button,
  chip,
  diff,
  empty,
  enterOrEscape,
  field,
  fill,
  h,
  heading,
  key,
  notice,
  options,
  toast,
} from "../dom.js";
import { clock, count, episodeName, t, word } from "../i18n.js";
import { episodeKeys, episodeStrip, quoted, story, terms } from "../parts.js";
import { askToFollow, askToRun, isRunning } from "../runs.js";

const TONES = { accepted: "good", rejected: "warn", unsafe: "bad", edited: "info" };
// The shot in the inspector. It outlives a redraw.
let selected = null;

const waiting = (shot) => shot.repairs.filter((repair) => !repair.verdict).length;

export default async function storyboard({ episode, query, arriving }) {
  const board = await view("storyboard", { episode });
  const { shots } = board;
  const strip = episodeStrip("storyboard", episode, app.summary.shot);
  if (!shots.length) {
    const back = h("a.button", { href: link("") }, t("Back to the season"));
    return {
      node: h(".wide", strip, empty(t("This episode has no shots yet"), "", back)),
      keys: episodeKeys("storyboard", episode),
    };
  }
  if (arriving) selected = Number(query.get("shot")) || (shots.find(waiting) ?? shots[0]).number;
  const current = () => shots.find((shot) => shot.number === selected) ?? shots[0];
  const cards = new Map(shots.map((shot) => [shot, card(shot, () => select(shot))]));
  const inspector = h("aside.inspector.panel", { "data-scroll": "inspector" });
  let panel;

  function select(shot, focus = true) {
    if (!shot || inspector.dataset.editing === "changed") return;
    delete inspector.dataset.editing;
    selected = shot.number;
    for (const [one, element] of cards) {
      element.setAttribute("aria-pressed", String(one === shot));
      element.tabIndex = one === shot ? 0 : -1;
    }
    panel = inspect(inspector, shot, () =>
      select(after(shot).find(waiting) ?? after(shot)[0] ?? shot),
    );
    if (focus) cards.get(shot).focus({ preventScroll: true });
    if (focus) cards.get(shot).scrollIntoView({ block: "nearest" });
  }
  const after = (shot) => shots.slice(shots.indexOf(shot) + 1);
  const step = (by) => () => select(shots[shots.indexOf(current()) + by]);
  const row = (by) => () => {
    const from = cards.get(current()).getBoundingClientRect();
    const distance = (shot) => {
      const to = cards.get(shot).getBoundingClientRect();
      return (to.top - from.top) * by > 0
        ? Math.abs(to.top - from.top) * 100 + Math.abs(to.left - from.left)
        : Infinity;
    };
    select(
      shots.reduce((best, shot) => (distance(shot) < distance(best) ? shot : best), current()),
    );
  };
  const play = () => playAnimatic(shots);
  select(current(), false);

  const seconds = shots.reduce((total, shot) => total + shot.seconds, 0);
  const open = shots.reduce((total, shot) => total + waiting(shot), 0);
  const about = [
    count(shots.length, "shot"),
    clock(seconds),
    open && t("{repairs} to review", { repairs: count(open, "repair") }),
  ];
  const reshoot = () =>
    askToRun({
      title: t("Redo the shots"),
      about: t(
        "The whole list is made again, with your decisions in mind. The present one is kept as a version.",
      ),
      work: { verb: "redo", episode, shots: true },
    });
  return {
    node: h(
      ".wide",
      strip,
      heading(
        [h("span.number", episodeName(episode)), board.title, board.locked && chip(t("Locked"))],
        about.filter(Boolean).join(" · "),
        button(t("Redo the shots"), reshoot, "quiet", { disabled: board.locked }),
        button(t("Render keyframes"), () => askToRender(episode)),
        button([t("Play"), key("P")], play, "primary"),
      ),
      (board.behind || !board.examined) &&
        !isRunning() &&
        notice(
          "next",
          board.behind
            ? t("The script changed after these shots were made.")
            : t("Some of these shots have not had their continuity pass."),
          button(t("Check what changed"), askToFollow),
        ),
      h(".split.screening", h(".shots", [...cards.values()]), inspector),
    ),
    keys: [
      [["ArrowRight", "j"], t("Next shot"), step(1)],
      [["ArrowLeft", "k"], t("Previous shot"), step(-1)],
      [["ArrowDown"], t("Down a row"), row(1)],
      [["ArrowUp"], t("Up a row"), row(-1)],
      [
        ["n"],
        t("Next repair to review"),
        () => select([...after(current()), ...shots].find(waiting)),
      ],
      [["a"], t("Accept"), (event) => event.repeat || panel.rule("accepted")],
      [["r"], t("Reject"), (event) => event.repeat || panel.rule("rejected")],
      [["u"], t("Mark unsafe"), (event) => event.repeat || panel.rule("unsafe")],
      [["e"], t("Edit the description"), () => panel.edit()],
      [["s"], t("Go to the source"), () => inspector.querySelector("a.quote")?.click()],
      [["p"], t("Play"), play],
      ...episodeKeys("storyboard", episode),
    ],
    shown() {
      const unseen = cards.get(current()).getBoundingClientRect().top > innerHeight - 150;
      if (arriving && unseen) select(current());
    },
  };
}

function askToRender(episode) {
  const scope = options(
    [
      [episode, episodeName(episode)],
      ["", t("The whole season")],
    ],
    episode,
  );
  askToRun({
    title: t("Render keyframes"),
    about: t(
      "Only missing and stale pictures are drawn, from the descriptions and reference images.",
    ),
    work: { verb: "render" },
    fields: field(t("Part"), scope),
    read: () => ({ episode: Number(scope.value) || null }),
  });
}

function verdictOf(shot) {
  if (waiting(shot)) return chip(count(waiting(shot), "repair"), "gold");
  const verdict = ["unsafe", "edited", "rejected", "accepted"].find((one) =>
    shot.decisions.some((d) => d.verdict === one),
  );
  return verdict && chip(word(verdict), TONES[verdict]);
}

function card(shot, onclick) {
  const said = shot.dialogue.map((speech) => speech.text).join(" ");
  return h(
    `button.shot.${shot.timeline === "main" ? "" : "aside"}.${shot.image ? "drawn" : ""}`,
    { type: "button", onclick, "data-key": `shot-${shot.number}` },
    shot.image && h("img", { src: imageAt(shot.image), alt: "", loading: "lazy" }),
    h(
      "span.slate",
      h("b", String(shot.number)),
      h("span", shot.size),
      h("span", t("{n} s", { n: shot.seconds })),
    ),
    h("span.picture", story(), shot.diff ? diff(shot.diff) : !shot.image && shot.description),
    said && h("span.subtitle", story(), said),
    h(
      "span.row",
      verdictOf(shot),
      shot.timeline !== "main" && chip(word(shot.timeline)),
      shot.stale && chip(t("Stale picture"), "warn"),
    ),
  );
}

function inspect(place, shot, moveOn) {
  const { episode, description: seen } = shot;
  const hold = () => (place.dataset.editing = "note");
  const note = h("input", {
    "aria-label": t("Note"),
    placeholder: t("Add a note. Later shots take it into account."),
    onfocus: hold,
    onblur: () => !note.value && place.dataset.editing === "note" && delete place.dataset.editing,
  });
  const rule = (verdict, repair) => {
    if (verdict === "unsafe" && !shot.repairs.length) return;
    const target = repair?.id ?? `${episode}.${shot.number}`;
    delete place.dataset.editing;
    act("decide", { episode, target, verdict, seen, note: note.value });
    if (!repair) moveOn();
  };
  const description = h("p.description", story(), seen);
  const edit = () => {
    if (!description.isConnected) return;
    const leave = () => {
      delete place.dataset.editing;
      document.querySelector(".shot[aria-pressed=true]").focus();
      app.refresh();
    };
    const save = () =>
      send("edit_shot", {
        episode,
        shot: shot.number,
        text: input.value,
        seen,
        note: note.value,
      }).then(leave, (error) => toast(error.message, "bad"));
    const input = h("textarea", {
      value: seen,
      "aria-label": t("Edit the description"),
      onkeydown: enterOrEscape(save, leave),
      oninput: () => (place.dataset.editing = "changed"),
    });
    description.replaceWith(
      h(
        ".form",
        input,
        h(".actions", button(t("Cancel"), leave), button(t("Save"), save, "primary")),
      ),
    );
    place.dataset.editing = "";
    input.focus();
  };
  const rulings = (repair) => [
    button(
      [t("Accept"), !repair && key("A")],
      () => rule("accepted", repair),
      repair ? "small" : "accept",
    ),
    button(
      [t("Reject"), !repair && key("R")],
      () => rule("rejected", repair),
      repair ? "small" : "",
    ),
    shot.repairs.length &&
      button(
        [t("Unsafe"), !repair && key("U")],
        () => rule("unsafe", repair),
        repair ? "small" : "",
      ),
  ];
  const framing = [shot.size, shot.angle, shot.movement, t("{n} s", { n: shot.seconds })];
  const own = shot.decisions.findLast((one) => one.note);
  fill(
    place,
    h(
      "header",
      h("h2", t("Shot {n}", { n: shot.number })),
      h("span.hint", framing.filter(Boolean).join(" · ")),
      verdictOf(shot),
    ),
    h(".verdicts", h(".actions", rulings(), button([t("Edit"), key("E")], edit)), note),
    description,
    shot.repairs.map((repair) => repairCard(repair, shot.repairs.length > 1 && rulings(repair))),
    terms(
      [t("Scene"), [shot.scene, shot.location].filter(Boolean).join(" · ")],
      [t("In frame"), shot.characters.join(" · ")],
      ...shot.dialogue.map((speech) => [speech.speaker || t("Dialogue"), speech.text]),
      [t("Sound"), shot.sound],
      [t("Music"), shot.music],
      [t("Your note"), own?.note],
    ),
  );
  return { rule, edit };
}

// Keeps a few words on either side of the change.
function shortened(runs) {
  const words = (text) =>
    [...new Intl.Segmenter([], { granularity: "word" }).segment(text)].map((one) => one.segment);
  return runs.map(([kind, text], at) => {
    const all = kind === "same" ? words(text) : [];
    if (all.length > 14 && at === 0)
      return [
        kind,
        `…${all
          .slice(-10)
          .join("")
          .replace(/^[\s\p{P}]+/u, "")}`,
      ];
    if (all.length > 14 && at === runs.length - 1)
      return [
        kind,
        `${all
          .slice(0, 10)
          .join("")
          .replace(/[\s\p{P}]+$/u, "")}…`,
      ];
    return [kind, text];
  });
}

function repairCard(repair, rulings) {
  const [episode, shot] = repair.source_shot ?? [];
  const source = repair.source
    ? quoted(repair.source)
    : shot &&
      h(
        "a.quote",
        { href: link(`storyboard/${episode}?shot=${shot}`) },
        h("span.label", episodeName(episode)),
        t("Shot {n}", { n: shot }),
      );
  const state = repair.verdict
    ? word(repair.verdict)
    : repair.status === "applied"
      ? t("Made")
      : t("Proposed");
  return h(
    "article.repair",
    h(
      ".row",
      h("strong", word(repair.dimension)),
      h("span.hint", word(repair.kind)),
      chip(state, TONES[repair.verdict]),
    ),
    h("p", story(), repair.state),
    h("p.fix", story(), diff(shortened(repair.diff))),
    source,
    rulings && h(".actions", rulings),
  );
}
