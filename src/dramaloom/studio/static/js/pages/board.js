import { app, link, view } from "../api.js";
import { button, chip, columnsOf, h, heading, moveFocus, notice } from "../dom.js";
import { count, number, t } from "../i18n.js";
import { lengthOf } from "../parts.js";
import { askToApprove, askToMake, askToPlan, isRunning } from "../runs.js";

export default async function board({ query, arriving }) {
  const season = await view("board");
  const sum = (name) => season.episodes.reduce((total, one) => total + one[name], 0);
  const total = season.episodes.length;
  const stat = (label, value, path, tone = "") =>
    h(`a.stat.${tone}`, { href: link(path) }, h("strong", value), h("span", label));
  const firstWaiting = season.episodes.find((one) => one.waiting)?.number ?? "";
  const grid = h(".episodes", season.episodes.map(card));
  const move = (step) => () => moveFocus(".episode", step());
  return {
    node: h(
      ".wide",
      heading(app.summary.title, app.summary.logline),
      !isRunning() && nextStep(season),
      h(
        ".stats",
        stat(t("Scripts"), `${season.scripts}/${total}`, "script"),
        stat(t("Shot lists"), `${season.shot_lists}/${total}`, "storyboard"),
        stat(t("Shots"), number(sum("shots")), "storyboard"),
        stat(t("Logic errors"), number(season.errors), "findings", season.errors ? "bad" : ""),
        stat(t("Notes"), number(season.notes), "findings"),
        stat(t("Repairs to review"), number(sum("waiting")), `storyboard/${firstWaiting}`),
      ),
      grid,
    ),
    keys: [
      [["ArrowRight", "j"], t("Next episode"), move(() => 1)],
      [["ArrowLeft", "k"], t("Previous episode"), move(() => -1)],
      [["ArrowDown"], t("Down a row"), move(() => columnsOf(grid))],
      [["ArrowUp"], t("Up a row"), move(() => -columnsOf(grid))],
    ],
    shown() {
      if (!arriving || !query.has("plan")) return;
      history.replaceState(null, "", link(""));
      askToPlan();
    },
  };
}

function nextStep(season) {
  const step = (text, label, onclick, ...more) =>
    notice("next", text, more, button(label, onclick, "primary"));
  if (!season.has_work) return null;
  if (app.summary.imported && !season.planned) {
    const about = t("Find faults of logic in the script, and breaks of continuity in the shots.");
    return step(about, t("Check and repair"), () => askToMake(t("Check and repair"), about));
  }
  if (!season.planned)
    return step(t("The season is not planned yet."), t("Plan the season"), askToPlan);
  if (!season.scripts) {
    const read = h("a.button", { href: link("outline") }, t("Read the outline"));
    return step(
      t("The outline is ready. No script has been paid for yet."),
      t("Approve and write"),
      askToApprove,
      read,
    );
  }
  const missing =
    season.shot_lists < season.episodes.length || season.scripts < season.episodes.length;
  const text = missing
    ? t("Some scripts or shot lists are not made yet.")
    : t("There are changes that have not been checked.");
  return step(text, t("Continue"), () => askToMake(t("Continue")));
}

function card(one) {
  const written = one.script !== "missing";
  const beat = (label, text) =>
    h("p.beat", { title: text }, h("span.label", label), h("span", text));
  const steps = [one.outlined || written, written, one.shots];
  const state = [t("Not planned"), t("Outlined"), t("Written"), t("Storyboarded")][
    steps.findLastIndex(Boolean) + 1
  ];
  const whys = one.stale.map(({ why }) => why).join("\n");
  return h(
    `a.episode.${one.paywall ? "paywall" : ""}.${steps[0] ? "" : "blank"}`,
    {
      href: link(written ? `script/${one.number}` : `outline?episode=${one.number}`),
      "data-episode": one.number,
      "data-key": `episode-${one.number}`,
    },
    h(
      "header",
      h("span.number", String(one.number).padStart(2, "0")),
      h("h2", one.title),
      one.paywall && chip(t("Paywall"), "gold"),
    ),
    one.hook && beat(one.outlined ? t("Hook") : t("Opens"), one.hook),
    one.cliffhanger && beat(one.outlined ? t("Cliffhanger") : t("Ends"), one.cliffhanger),
    h(
      ".row.flags",
      one.errors && chip(count(one.errors, "error"), "bad"),
      one.notes && chip(count(one.notes, "note"), "warn"),
      one.waiting && chip(count(one.waiting, "repair"), "info"),
      whys && h("span.chip", { title: whys }, t("Needs checking")),
      one.script === "edited" && one.replaced && chip(t("Edited")),
      one.locked && chip(t("Locked")),
    ),
    h(
      "footer",
      h(
        "span.steps",
        { "aria-hidden": "true" },
        steps.map((done) => h(done ? "i.done" : "i")),
      ),
      h("span", state),
      h(
        "span.size",
        [written && lengthOf(one.length), one.shots && count(one.shots, "shot")]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
  );
}
