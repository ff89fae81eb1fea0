import { link, view } from "../api.js";
import { empty, h, heading } from "../dom.js";
import { episodeName, number, t, word } from "../i18n.js";

const percent = (share) => (share === null ? "–" : `${(share * 100).toFixed(1)}%`);

export default async function dashboard() {
  const found = await view("dashboard");
  if (!found.episodes.length)
    return {
      node: empty(
        t("No shots yet"),
        t("The figures come from the shots, and from your decisions on them."),
      ),
    };
  const figure = (label, value, basis, about, share) =>
    h(
      "article.panel.figure",
      h("h2", label),
      h("strong", value),
      h("progress", { value: share ?? 0 }),
      h("p", basis),
      h("p.hint", about),
    );
  const rate = (label, { count, of }, basis, about) => {
    const share = of ? count / of : null;
    return figure(
      label,
      percent(share),
      basis({ count: number(count), of: number(of) }),
      about,
      share,
    );
  };
  const reviewed = (values) => t("{count} of {of} reviewed shots", values);
  const { unsafe } = found;
  return {
    node: h(
      ".wide",
      heading(
        t("Dashboard"),
        t("From this series' shots and your decisions on them. Nothing leaves this machine."),
      ),
      h(
        ".figures-row",
        rate(
          t("Acceptance rate"),
          found.acceptance,
          reviewed,
          t("Taken as delivered, with nothing rejected or rewritten."),
        ),
        rate(
          t("Without cross-episode memory"),
          found.acceptance_without_memory,
          reviewed,
          t("A shot that took a repair from another episode counts as a miss."),
        ),
        rate(
          t("Injection rate"),
          found.injection,
          (values) => t("{count} of {of} examined shots", values),
          t("Shots for which a repair was made or proposed."),
        ),
        figure(
          t("Edit locality"),
          percent(found.locality),
          t("Median of all repairs"),
          t("The share of a description's words that a repair changes."),
          found.locality,
        ),
        figure(
          t("Unsafe injections"),
          number(unsafe.count),
          t("Of {of} reviewed repairs", unsafe),
          t("Repairs that you marked as harmful to the story."),
          unsafe.of && unsafe.count / unsafe.of,
        ),
      ),
      h(".split", byEpisode(found.episodes), byDimension(found.dimensions)),
    ),
  };
}

function byEpisode(episodes) {
  const most = Math.max(...episodes.map((one) => one.shots));
  const every = Math.ceil(episodes.length / 20);
  const parts = (one) => [
    ["unreviewed", t("Not reviewed"), one.shots - one.reviewed],
    ["changed", t("Rejected or edited"), one.reviewed - one.accepted],
    ["accepted", word("accepted"), one.accepted],
  ];
  const column = (one, at) => {
    const title = [
      episodeName(one.number),
      ...parts(one).map(([, label, n]) => `${label}: ${n}`),
    ].join("\n");
    return h(
      "a",
      { href: link(`storyboard/${one.number}`), title, "aria-label": title },
      episodes.length <= 20 && h("b", String(one.shots)),
      parts(one).map(([kind, , n]) => n && h(`i.${kind}`, { "--share": n / most })),
      h("span", at % every === 0 && String(one.number)),
    );
  };
  const legend = parts(episodes[0])
    .toReversed()
    .map(([kind, label]) => h("span", h(`i.${kind}`), label));
  return h(
    "section.panel",
    h("header", h("h2", t("Shots by episode")), h(".legend", legend)),
    h(".columns", episodes.map(column)),
  );
}

function byDimension(dimensions) {
  const rows = Object.entries(dimensions);
  const row = ([name, n]) => [
    h("span", word(name)),
    h("progress", { max: rows[0][1], value: n }),
    h("span.hint", number(n)),
  ];
  return h(
    "section.panel",
    h("header", h("h2", t("What was repaired"))),
    rows.length ? h(".ranking", rows.map(row)) : h("p.hint", t("No repair so far.")),
  );
}
