import { app, ofSeries, request } from "../api.js";
import { empty, h, heading, toast } from "../dom.js";
import { t } from "../i18n.js";

export default function exporting() {
  const { written, shot } = app.summary;
  if (!written.length) return { node: empty(t("No script yet")) };
  const tile =
    (ready) =>
    ([format, label, about]) =>
      h(
        "button.format",
        {
          type: "button",
          disabled: !ready,
          "data-key": format,
          onclick: (event) => download(format, event.currentTarget),
        },
        h("strong", label),
        h("span.hint", about),
      );
  const group = (title, ready, ...formats) => [
    h("h2", title),
    h(".formats", formats.map(tile(ready))),
  ];
  const prompts = t("Clips and prompts within its limits");
  return {
    node: h(
      ".narrow.exports",
      heading(t("Export")),
      tile(true)([
        "package",
        t("Delivery package"),
        t(
          "One zip: synopsis, biographies, outlines, scripts, cards, shot lists, prompts, subtitles and timelines.",
        ),
      ]),
      group(
        t("Scripts"),
        true,
        ["pdf", "PDF", t("To read and print")],
        ["docx", "Word", t("To comment on")],
        ["fdx", "Final Draft", t("For screenwriting programs")],
        ["fountain", "Fountain", t("Plain-text screenplay")],
        ["txt", t("Text"), t("The trade layout")],
        ["json", "JSON", t("Scripts and shots, for other tools")],
      ),
      group(
        t("Shot lists"),
        shot.length,
        ["xlsx", "Excel", t("One row a shot")],
        ["csv", "CSV", t("One row a shot")],
        ["srt", t("Subtitles"), t("SRT, a file an episode")],
        ["otio", t("Timelines"), t("OpenTimelineIO, for editing")],
      ),
      group(
        t("Video generators"),
        shot.length,
        ["kling", t("Kling"), prompts],
        ["seedance", "Seedance", prompts],
        ["veo", "Veo", prompts],
      ),
    ),
  };
}

async function download(format, tile) {
  if (tile.ariaBusy) return;
  tile.ariaBusy = "true";
  try {
    const response = await request(ofSeries("export"), { format });
    const { name, warnings } = JSON.parse(decodeURIComponent(response.headers.get("X-Export")));
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    if (warnings.length) toast(warnings.join("\n"), "warn");
  } catch (error) {
    toast(error.message, "bad");
  }
  tile.ariaBusy = null;
}
