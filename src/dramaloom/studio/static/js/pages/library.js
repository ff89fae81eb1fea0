import { call, linkTo } from "../api.js";
import { empty, h, heading } from "../dom.js";
import { count, t } from "../i18n.js";

export default async function library({ arriving }) {
  const { folder, single, series } = await call("series");
  if (single && arriving) location.replace(linkTo(series[0].name));
  const create = !single && h("a.button.primary", { href: "#/new" }, t("New series"));
  if (!series.length) {
    const about = t("Start from one sentence, or bring a script that you already have.");
    return { node: h(".narrow", empty(t("Your first series starts here"), about, create)) };
  }
  return {
    node: h(".narrow", heading(t("Series"), folder, create), h(".shelf", series.map(card))),
  };
}

function card(one) {
  if (one.problem)
    return h(".cover", h("div"), h("div", h("h2", one.name), h("p.problem", one.problem)));
  const total = one.numbers.length;
  const meter = (label, done) =>
    h("span.stage", label, h("progress", { max: total, value: done }), `${done}/${total}`);
  return h(
    "a.cover",
    { href: linkTo(one.name) },
    h(".poster", { "aria-hidden": "true" }, h("span", one.title)),
    h(
      "div",
      h("h2", one.title),
      h("p.hint", `${count(total, "episode")} · ${one.name}`),
      h("p.logline", one.logline),
      h(".row", meter(t("Scripts"), one.written.length), meter(t("Shot lists"), one.shot.length)),
    ),
  );
}
