import { app, link, view } from "../api.js";
import { button, empty, h, heading, notice } from "../dom.js";
import { count, t } from "../i18n.js";
import { findingCard, findingKeys } from "../parts.js";
import { askToRun, isRunning } from "../runs.js";

const PAGE = 60;

export default async function findingsPage({ query }) {
  const { findings, unchecked } = await view("findings");
  if (!app.summary.written.length) return { node: empty(t("No script yet")) };
  const check = () => askToRun({ title: t("Check the season"), work: { verb: "check" } });
  const errors = findings.filter((one) => one.severity === "error").length;
  const from = Number(query.get("from"));
  const turn = (to, label) => h("a.button", { href: link(`findings?from=${to}`) }, label);
  return {
    node: h(
      ".narrow",
      heading(
        t("Findings"),
        `${count(errors, "error")} · ${count(findings.length - errors, "note")}`,
      ),
      unchecked.length &&
        notice(
          "next",
          t("Not checked as they stand: {episodes}.", {
            episodes: count(unchecked.length, "episode"),
          }),
          !isRunning() && button(t("Check the season"), check, "primary"),
        ),
      h(".findings", findings.slice(from, from + PAGE).map(findingCard)),
      !findings.length &&
        !unchecked.length &&
        empty(t("Nothing is open"), t("The last check left no finding.")),
      h(
        ".actions.pager",
        from && turn(Math.max(0, from - PAGE), t("Previous")),
        from + PAGE < findings.length && turn(from + PAGE, t("Next")),
      ),
    ),
    keys: findingKeys(),
  };
}
