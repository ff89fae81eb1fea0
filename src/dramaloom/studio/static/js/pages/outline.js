import { app, link, send, view } from "../api.js";
import { button, chip, dialog, editing, empty, field, h, heading, notice } from "../dom.js";
import { episodeName, t } from "../i18n.js";
import { terms } from "../parts.js";
import { askToApprove, askToPlan, isRunning } from "../runs.js";

export default async function outlinePage({ query, arriving }) {
  const { bible, outline, episodes } = await view("outline");
  if (!bible) {
    const about =
      app.summary.imported && t("The cast is read from the script when it is first checked.");
    const plan = !about && !isRunning() && button(t("Plan the season"), askToPlan, "primary");
    return { node: empty(t("No outline yet"), about, plan) };
  }
  const unwritten = episodes.length && !app.summary.written.length && !isRunning();
  const approve = button(t("Approve and write"), askToApprove, "primary");
  const anchorOf = (one) => outline?.anchors.find((anchor) => one.number <= anchor.episode);
  const spans = [...Map.groupBy(episodes, anchorOf)].map(([anchor, listed]) => {
    const range = anchor && t("Episodes {first_episode} to {episode} lead to", anchor);
    const header = anchor && h("header", h("h2", range), h("p", anchor.event));
    return h("section.act", header, listed.map(episode));
  });
  const stages = outline?.stages.map((text, at) => [t("Stage {n}", { n: at + 1 }), text]);
  const arc = outline && h("section.act.panel", terms(...stages, [t("Ending"), outline.ending]));
  const imported = empty(
    t("No outline"),
    t("This series was imported, so its scripts stand for themselves."),
  );
  return {
    node: h(
      ".wide",
      heading(t("Outline"), bible.logline),
      unwritten &&
        notice(
          "next",
          t("Read it and change what you like. No script has been paid for yet."),
          approve,
        ),
      h(".split", h("div", app.summary.imported ? imported : [arc, spans]), cast(bible)),
    ),
    shown: () =>
      arriving &&
      document.querySelector(`[data-key="outline-${Number(query.get("episode"))}"]`)?.focus(),
  };
}

const parts = () => [
  ["hook", t("Hook")],
  ["story", t("Story")],
  ["turn", t("Turn")],
  ["cliffhanger", t("Cliffhanger")],
];

function episode(one) {
  const written = app.summary.written.includes(one.number);
  return h(
    "article.panel.planned",
    { tabindex: -1, "data-key": `outline-${one.number}` },
    h(
      "header",
      h("span.number", String(one.number).padStart(2, "0")),
      h("h3", one.title),
      one.paywall && chip(t("Paywall"), "gold"),
      h(
        ".actions",
        written && h("a.button.quiet", { href: link(`script/${one.number}`) }, t("Script")),
        button(t("Edit"), () => edit(one), "quiet"),
      ),
    ),
    terms(
      ...parts().map(([name, label]) => [label, one[name]]),
      [t("Plants"), one.plants.join(" / ")],
      [t("Pays off"), one.pays.join(" / ")],
    ),
  );
}

function edit(one) {
  const inputs = [
    ["title", t("Title"), h("input", { value: one.title })],
    ...parts().map(([name, label]) => [name, label, h("textarea", { value: one[name] })]),
  ];
  const paywall = h("input", { type: "checkbox", checked: one.paywall });
  const fields = inputs.map(([, label, input]) => field(label, input));
  dialog({
    title: episodeName(one.number),
    body: editing(h(".form", fields, h("label.row", paywall, t("Paywall")))),
    confirm: t("Save"),
    async submit() {
      const changes = Object.fromEntries(
        inputs.map(([name, , input]) => [name, input.value.trim()]),
      );
      changes.paywall = paywall.checked;
      await send("save_outline", { episode: one.number, changes, version: one.version });
      await app.refresh();
    },
  });
}

function cast(bible) {
  const person = (one) =>
    h(
      "article.person",
      h("h3", one.name),
      h("p.hint", one.role),
      terms([t("Wants"), one.want], [t("Secret"), one.secret]),
    );
  return h(
    "aside.panel.cast",
    h("h2", t("Cast")),
    bible.cast.map(person),
    bible.rules.length && [
      h("h2", t("Rules of the world")),
      h(
        "ul.list",
        bible.rules.map((rule) => h("li", rule)),
      ),
    ],
  );
}
