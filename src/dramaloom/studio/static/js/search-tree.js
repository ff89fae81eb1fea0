// The search between two anchors: a column for each depth, and a curve from each step to its parent.
import { link } from "./api.js";
import { chip, h } from "./dom.js";
import { t, word } from "./i18n.js";

const SVG = "http://www.w3.org/2000/svg";
const TONES = { chosen: "good", kept: "info" };

export function searchTree({ spans, span, anchor }) {
  if (!span) return null;
  const depths = new Map();
  for (const one of span.candidates) depths.set(one.id, (depths.get(one.parent) ?? 0) + 1);
  const cards = new Map(span.candidates.map((one) => [one.id, card(one)]));
  // The chosen chain runs along the top, and siblings follow the order of their parents.
  const rows = new Map();
  const order = (a, b) =>
    (b.verdict === "chosen") - (a.verdict === "chosen") ||
    rows.get(a.parent) - rows.get(b.parent) ||
    b.score - a.score;
  const column = ([depth, steps]) => {
    steps.sort(order).forEach((one, row) => rows.set(one.id, row));
    const shown = steps.map((one) => cards.get(one.id));
    return h(".depth", h("span.label", t("Step {n}", { n: depth })), shown);
  };
  const curves = document.createElementNS(SVG, "svg");
  const tree = h(
    ".tree",
    curves,
    [...Map.groupBy(span.candidates, (one) => depths.get(one.id))].map(column),
  );
  const children = span.candidates.filter((one) => cards.has(one.parent));
  new ResizeObserver(() =>
    curves.replaceChildren(
      ...children.map((one) => curve(cards.get(one.parent), cards.get(one.id), one.verdict)),
    ),
  ).observe(tree);
  const choice = ([first, last]) =>
    h(
      "a",
      {
        href: link(`maps/search?span=${last}`),
        "aria-current": last === span.last_episode && "page",
      },
      `${first}–${last}`,
    );
  return [
    h("nav.strip.spans", h("span.label", t("Episodes")), spans.map(choice)),
    h("p.panel.anchor", h("span.label", t("Must lead to")), anchor),
    h(".scroller", { "data-scroll": "tree" }, tree),
  ];
}

function card(one) {
  const verdicts = { chosen: word("chosen"), kept: t("Runner-up"), rejected: t("Turned down") };
  const scores = Object.entries(one.scores).map(
    ([name, value]) => `${word(name)} ${value.toFixed(2)}`,
  );
  return h(
    `article.candidate.${one.verdict}`,
    h(
      ".row",
      chip(verdicts[one.verdict], TONES[one.verdict]),
      one.mutated_from !== null && chip(t("Mutation"), "gold"),
      h("b", { title: scores.join("\n") }, one.score.toFixed(2)),
    ),
    h("p", one.event),
    h("p.label", `${word(one.pattern.method)} → ${word(one.pattern.outcome)}`),
    one.verdict !== "chosen" && h("p.why", one.why || t("Another step scored higher.")),
  );
}

function curve(from, to, verdict) {
  const [x1, y1, x2, y2] = [
    from.offsetLeft + from.offsetWidth,
    from.offsetTop + 24,
    to.offsetLeft,
    to.offsetTop + 24,
  ];
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`);
  path.setAttribute("class", verdict);
  return path;
}
