// Pieces that several pages show.
import { act, app, lineLink, link } from "./api.js";
import { button, chip, diff, h, key, moveFocus } from "./dom.js";
import { count, episodeName, t, word } from "./i18n.js";

export const lengthOf = (n) => count(n, app.summary.language === "zh" ? "character" : "word");

// The story's own language, for the right glyphs and line breaks.
export const story = () => ({ lang: app.summary.language === "zh" ? "zh-Hans" : "en" });

export const quoted = ({ episode, line, quote }) =>
  h("a.quote", { href: lineLink(episode, line) }, h("span.label", episodeName(episode)), quote);

export function episodeStrip(tab, current, ready) {
  const one = (n) =>
    h(
      `a.${ready.includes(n) ? "" : "missing"}`,
      {
        href: link(`${tab}/${n}`),
        "aria-current": n === current && "page",
        tabindex: n !== current && -1,
      },
      String(n),
    );
  return h("nav.strip", { "aria-label": t("Episodes") }, app.summary.numbers.map(one));
}

export function episodeKeys(tab, current) {
  const { numbers } = app.summary;
  const go = (step) => () => {
    const next = numbers[numbers.indexOf(current) + step];
    if (next) location.hash = link(`${tab}/${next}`);
  };
  return [
    [["[", "【"], t("Previous episode"), go(-1)],
    [["]", "】"], t("Next episode"), go(1)],
  ];
}

export function findingCard(finding) {
  const settle = (action, done) => () => act(action, { finding: finding.id }, done);
  return h(
    `article.finding.${finding.severity}`,
    { tabindex: 0, "data-key": `finding-${finding.id}` },
    h(
      ".row",
      chip(word(finding.category), finding.severity === "error" ? "bad" : "warn"),
      finding.outdated && chip(t("Its line has changed")),
    ),
    h("p.message", finding.message),
    h(".quotes", finding.conflicts_with && quoted(finding.conflicts_with), quoted(finding)),
    finding.diff && h("p.fix", h("span.label", t("Proposed fix")), diff(finding.diff)),
    h(
      ".actions",
      finding.diff &&
        button(
          [t("Accept fix"), key("A")],
          settle("accept", t("The fix is in the script.")),
          "accept",
        ),
      button([t("Dismiss"), key("D")], settle("dismiss", t("Dismissed.")), "dismiss"),
    ),
  );
}

export function findingKeys() {
  const press = (kind) => () => {
    const target = document.activeElement.closest(".finding")?.querySelector(`button.${kind}`);
    if (target) moveFocus(".finding", 1);
    target?.click();
  };
  return [
    [["j"], t("Next finding"), () => moveFocus(".finding", 1)],
    [["k"], t("Previous finding"), () => moveFocus(".finding", -1)],
    [["a"], t("Accept fix"), press("accept")],
    [["d"], t("Dismiss"), press("dismiss")],
  ];
}

export function dropZone(label, hint, onfiles, accept) {
  const take = () => {
    onfiles([...input.files]);
    input.value = "";
  };
  const input = h("input", { type: "file", multiple: true, accept, onchange: take });
  const zone = h(
    "label.drop",
    {
      ondragover: () => zone.classList.add("over"),
      ondragleave: () => zone.classList.remove("over"),
      ondrop: (event) => {
        zone.classList.remove("over");
        onfiles([...event.dataTransfer.files]);
      },
    },
    input,
    h("strong", label),
    hint && h("span.hint", hint),
  );
  return zone;
}

export const terms = (...pairs) =>
  h(
    "dl.terms",
    pairs.map(([label, value]) => value && [h("dt", label), h("dd", value)]),
  );
