import { act, app, base64, imageAt, link, send, view } from "../api.js";
import { button, chip, dialog, editing, empty, field, h, heading } from "../dom.js";
import { count, episodeName, t, word } from "../i18n.js";
import { dropZone } from "../parts.js";

export default async function assets({ query }) {
  const { cards } = await view("assets");
  if (!cards.length) {
    return {
      node: empty(
        t("No assets yet"),
        t("People, places and things appear here once the series is planned or checked."),
      ),
    };
  }
  const chosen = cards.find((one) => one.name === query.get("name")) ?? cards[0];
  const entry = (one) =>
    h(
      "a.entry",
      {
        href: link(`assets?name=${encodeURIComponent(one.name)}`),
        "aria-current": one === chosen && "page",
      },
      one.references.length
        ? h("img.face", { src: imageAt(one.references[0]), alt: "" })
        : h("span.face", { "aria-hidden": "true" }, [...one.name][0]),
      h("span", one.name),
      h("span.hint", one.shots && String(one.shots)),
    );
  const titles = { character: t("Characters"), location: t("Locations"), prop: t("Props") };
  const groups = [...Map.groupBy(cards, (one) => one.kind)].map(([kind, own]) => [
    h("h2.label", titles[kind]),
    own.map(entry),
  ]);
  const step = (by) => () =>
    document.querySelectorAll("a.entry")[cards.indexOf(chosen) + by]?.click();
  return {
    node: h(
      ".wide",
      heading(t("Assets"), t("New shots follow these notes, and keyframes follow these pictures.")),
      h(".library", h("nav.entries", groups), detail(chosen)),
    ),
    keys: [
      [["j"], t("Next"), step(1)],
      [["k"], t("Previous"), step(-1)],
    ],
  };
}

function detail(card) {
  const { name } = card;
  const add = async (files) => {
    for (const file of files) await act("add_reference", { name, data: await base64(file) });
  };
  const reference = (file) => {
    const remove = () =>
      dialog({
        title: t("Delete this picture?"),
        confirm: t("Delete"),
        submit: () => act("remove_reference", { name, file }),
      });
    return h(
      "figure",
      h("img", { src: imageAt(file), alt: name }),
      button("×", remove, "small", { "aria-label": t("Delete") }),
    );
  };
  const seen =
    card.shots && `${count(card.shots, "shot")} · ${count(card.episodes.length, "episode")}`;
  return h(
    "article.panel.asset",
    h(
      "header",
      h("h2", name),
      card.aliases.map((alias) => chip(alias)),
      h("span.hint", seen),
    ),
    card.look && h("p.look", card.look),
    h("h3", t("Reference images")),
    h(
      ".references",
      card.references.map(reference),
      dropZone(t("Add a picture"), t("PNG, JPEG or WebP"), add, "image/png,image/jpeg,image/webp"),
    ),
    h(
      ".row",
      h("h3", t("Director's note")),
      button(t("Edit"), () => editNote(card), "small"),
    ),
    h(card.note ? "p.kept" : "p.hint", card.note || t("No note yet.")),
    h("h3", t("Looks over time")),
    card.looks.length
      ? looks(card.looks)
      : h("p.hint", t("The storyboard has recorded no visible change.")),
  );
}

function editNote({ name, note: seen }) {
  const input = h("textarea.tall", { value: seen });
  dialog({
    title: name,
    body: editing(h(".form", field(t("Director's note"), input))),
    confirm: t("Save"),
    submit: () => send("set_note", { name, note: input.value, seen }).then(app.refresh),
  });
}

function looks(listed) {
  const look = (one) =>
    h(
      "p",
      { title: one.quote },
      h("span.label", word(one.attribute)),
      h(
        "span",
        one.aspect && h("span.aspect", one.aspect),
        one.value,
        one.timeline !== "main" && chip(word(one.timeline)),
      ),
    );
  const moment = ([episode, own]) =>
    h(
      "li",
      h("a", { href: link(`script/${episode}`) }, episodeName(episode)),
      h("div", own.map(look)),
    );
  return h("ol.looks", [...Map.groupBy(listed, (one) => one.episode)].map(moment));
}
