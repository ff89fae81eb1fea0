// An episode on the page, laid out as its own trade does it, whatever the studio's language.
import { app } from "./api.js";
import { h } from "./dom.js";

const LAYOUTS = {
  en: {
    settings: { interior: "INT.", exterior: "EXT.", both: "INT./EXT." },
    voices: { off_screen: "O.S.", voice_over: "V.O.", inner: "INNER V.O." },
    timelines: {
      flashback: "Flashback",
      dream: "Dream",
      former_life: "Former life",
      main: "Present",
    },
    slug: (place, setting, time, aside) =>
      [[setting, place].join(" "), time, aside].filter(Boolean).join(" - "),
    cue: (speaker, voice, manner) => [
      h("span.speaker", speaker, voice && ` (${voice})`),
      manner && h("span.manner", `(${manner})`),
    ],
  },
  zh: {
    settings: { interior: "内", exterior: "外", both: "内外" },
    voices: { off_screen: "画外", voice_over: "VO", inner: "OS" },
    timelines: { flashback: "闪回", dream: "梦境", former_life: "前世", main: "现实" },
    slug: (place, setting, time, aside) =>
      [time, setting, place, aside && `【${aside}】`].filter(Boolean).join("　"),
    cue(speaker, voice, manner) {
      const notes = [manner, voice].filter(Boolean).join("，");
      return [h("span.speaker", speaker), h("span.manner", notes && `（${notes}）`, "：")];
    },
  },
};

export function screenplay({ episode, scenes, findings, later }, edit) {
  const layout = LAYOUTS[app.summary.language];
  const marks = new Map([
    ...[...findings, ...later]
      .filter((f) => f.conflicts_with?.episode === episode)
      .map((f) => [f.conflicts_with.line, "evidence"]),
    ...findings.toReversed().map((finding) => [finding.line, finding.severity]),
  ]);
  const element = (one) => {
    const words = h("span.words", one.text);
    const editable = edit &&
      one.id && {
        onclick: () => getSelection().isCollapsed && edit(words, one),
        onkeydown(event) {
          if (event.key !== "Enter" || event.target.matches("textarea")) return;
          event.preventDefault();
          edit(words, one);
        },
      };
    return h(
      `p.${one.kind === "note" ? "remark" : one.kind}.${one.id ? "line" : ""}.${marks.get(one.id) ?? ""}`,
      { tabindex: one.id && -1, "data-key": one.id && `line-${one.id}`, ...editable },
      one.speaker && layout.cue(one.speaker, layout.voices[one.voice], one.manner),
      words,
      one.translation && h("span.translation", one.translation),
    );
  };
  return scenes.map((scene, at) => {
    let timeline = scene.timeline;
    const turn = (one) => {
      const [was, now] = [timeline, (timeline = one.timeline ?? scene.timeline)];
      return was !== now && h("p.transition", layout.timelines[now]);
    };
    const aside = timeline !== "main" && layout.timelines[timeline];
    const slug = layout.slug(scene.location, layout.settings[scene.setting], scene.time, aside);
    return h(
      "section",
      h("h2.slug", h("span.scene", `${episode}-${at + 1}`), slug),
      scene.elements.map((one) => [turn(one), element(one)]),
    );
  });
}
