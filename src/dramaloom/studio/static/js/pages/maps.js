// Five pictures of a season. Three of them are rows of marks along its episodes.
import { app, lineLink, link, view } from "../api.js";
import { chip, empty, h, heading } from "../dom.js";
import { episodeName, t, word } from "../i18n.js";
import { searchTree } from "../search-tree.js";

const ROLES = ["setup", "advance", "turn", "complete", "payoff"];

export default async function maps({ part, query }) {
  const all = [
    [
      "goals",
      t("Goal tree"),
      t("The ending is the root. Each goal needs the ones beneath it."),
      goals,
    ],
    [
      "search",
      t("Search tree"),
      t("What was weighed between two anchors, and why the rest was turned down."),
      searchTree,
    ],
    [
      "setups",
      t("Setups and payoffs"),
      t("Each promise, from where it is planted to where it is paid."),
      setups,
    ],
    [
      "knowledge",
      t("Who knows what"),
      t("The episode in which each person is first known to know it."),
      knowledge,
    ],
    [
      "mechanisms",
      t("Mechanisms"),
      t("How each episode turns. A repeat has the same method and outcome as an earlier one."),
      mechanisms,
    ],
  ];
  const [name, title, about, draw] = all.find(([id]) => id === part) ?? all[0];
  const picture = draw(await view(name, { span: Number(query.get("span")) || null }));
  const tab = ([id, label]) =>
    h("a", { href: link(`maps/${id}`), "aria-current": id === name && "page" }, label);
  const why =
    name === "search" && app.summary.imported
      ? t("This series was imported, so its scripts stand for themselves.")
      : t("It fills in as the season is planned, written and checked.");
  const step = (by) => () =>
    (location.hash = link(
      `maps/${all.at((all.findIndex(([id]) => id === name) + by) % all.length)[0]}`,
    ));
  return {
    node: h(
      ".wide",
      heading(title, about, h("nav.tabs", all.map(tab))),
      picture || empty(t("Nothing to show yet"), why),
    ),
    keys: [
      [["["], t("Previous"), step(-1)],
      [["]"], t("Next"), step(1)],
    ],
  };
}

// An episode's place along a track, from 0 to 1.
function place(episode) {
  const { numbers } = app.summary;
  const [first, last] = [numbers[0], numbers.at(-1)];
  return (Math.max(first, Math.min(last, episode)) - first + 0.5) / (last - first + 1);
}

const mark = (kind, episode, about, href = link(`script/${episode}`)) => {
  const title = `${episodeName(episode)}\n${about}`;
  return h(`a.mark.${kind}`, { href, title, "aria-label": title, "--at": place(episode) });
};

const span = (from, to, kind = "") =>
  h(`i.span.${kind}`, { "--at": place(from), "--to": place(to) });

function timeline(title, legend, rows) {
  const { numbers } = app.summary;
  const every = numbers.length <= 20 ? 1 : 5 * Math.ceil(numbers.length / 60);
  const ticks = numbers
    .filter((n, at) => n % every === 0 || !at)
    .map((n) => h("span", { "--at": place(n) }, String(n)));
  return h(
    `section.panel.timeline.${numbers.length > 40 ? "dense" : ""}`,
    h(
      "header",
      h("h2", title),
      h(
        ".legend",
        legend.map(([kind, label]) => h("span", h(`i.mark.${kind}`), label)),
      ),
    ),
    h(".lane.axis", h("span.label", t("Episodes")), h(".track", ticks)),
    rows.map(([label, ...marks]) => h(".lane", label, h(".track", marks))),
  );
}

function goals({ goals: rows }) {
  const row = (goal, at) => {
    const served = Object.entries(goal.episodes).map(([n, role]) => [Number(n), role]);
    // A branch's line runs on past this row while the branch has more goals below.
    const goesOn = (depth) =>
      rows.slice(at + 1).find((later) => later.depth <= depth)?.depth === depth;
    const branch = (_, level) =>
      h(`i.branch.${goesOn(level + 1) ? "on" : ""}.${level + 1 === goal.depth ? "own" : ""}`);
    return [
      h(
        `.goal.${goal.depth ? "" : "root"}`,
        Array.from({ length: goal.depth }, branch),
        h("span", goal.text),
      ),
      served.length && span(served[0][0], served.at(-1)[0]),
      served.map(([n, role]) => mark(role, n, word(role))),
    ];
  };
  return (
    rows.length &&
    timeline(
      t("Goals"),
      ROLES.map((role) => [role, word(role)]),
      rows.map(row),
    )
  );
}

function setups({ planned, written }) {
  const legend = [
    ["setup", t("Planted")],
    ["payoff", t("Paid")],
  ];
  const label = (plant, payoff) =>
    h(
      "div",
      h("p", plant),
      payoff ? h("p.hint", `→ ${payoff}`) : chip(t("No payoff recorded"), "warn"),
    );
  const cited = (kind, { source }) =>
    mark(kind, source.episode, source.quote, lineLink(source.episode, source.line));
  const inScripts = ({ plant, payoff }) => [
    label([h("span.aspect", plant.subject), plant.value], payoff?.value),
    span(plant.source.episode, payoff?.source.episode ?? Infinity, payoff ? "" : "open"),
    cited("setup", plant),
    payoff && cited("payoff", payoff),
  ];
  const inPlan = (one) => [
    label(one.plant, one.payoff),
    span(one.planted_in, one.paid_in),
    mark("setup", one.planted_in, one.plant),
    mark("payoff", one.paid_in, one.payoff),
  ];
  return (
    planned.length + written.length && [
      planned.length && timeline(t("As planned"), legend, planned.map(inPlan)),
      written.length && timeline(t("As written"), legend, written.map(inScripts)),
    ]
  );
}

function knowledge({ people, secrets }) {
  const cell = (cite) =>
    h(
      "td",
      cite &&
        h(
          "a.known",
          {
            href: lineLink(cite.episode, cite.line),
            title: cite.quote,
            "--at": place(cite.episode),
          },
          String(cite.episode),
        ),
    );
  const row = ({ about, value, known }) => {
    const cites = new Map(Object.entries(known));
    const others = [...cites.keys()].filter((name) => !people.includes(name));
    return h(
      "tr",
      h(
        "th",
        { scope: "row" },
        about && h("span.aspect", about),
        value,
        others.map((name) => chip(name)),
      ),
      people.map((name) => cell(cites.get(name))),
    );
  };
  const head = h(
    "tr",
    h("td"),
    people.map((name) => h("th", { scope: "col" }, name)),
  );
  return (
    secrets.length &&
    h("section.panel", h("table.matrix", h("thead", head), h("tbody", secrets.map(row))))
  );
}

function mechanisms({ methods }) {
  const use = (one) => {
    const pattern = [one.cause, one.method, one.outcome, one.response].map(word).join(" → ");
    const repeats = one.repeats && t("Repeats episode {n}", { n: one.repeats });
    return mark(
      repeats ? "repeat" : "advance",
      one.episode,
      [pattern, repeats, one.summary].filter(Boolean).join("\n"),
      lineLink(one.episode, one.line),
    );
  };
  const row = ({ method, uses }) => [
    h(
      "div",
      h("p", h("strong", word(method)), h("span.count", String(uses.length))),
      h("p.hint", [...new Set(uses.map((one) => word(one.outcome)))].join(" · ")),
    ),
    span(uses[0].episode, uses.at(-1).episode),
    uses.map(use),
  ];
  return (
    methods.length &&
    timeline(
      t("Methods"),
      [
        ["advance", t("Fresh")],
        ["repeat", t("Repeat")],
      ],
      methods.map(row),
    )
  );
}
