// An episode played at its real pace: each shot for its seconds, with its lines as subtitles.
import { imageAt } from "./api.js";
import { button, fill, h, key } from "./dom.js";
import { clock, t } from "./i18n.js";
import { story } from "./parts.js";

export function playAnimatic(shots) {
  let total = 0;
  const starts = shots.map((shot) => (total += shot.seconds) - shot.seconds);
  let [time, playing, last, showing] = [0, true, performance.now(), null];
  const index = () => starts.findLastIndex((start) => start <= time);
  const [picture, subtitle, elapsed] = [h(".frame"), h("p.subtitle", story()), h("span.hint")];
  const seek = (to) => (time = Math.max(0, Math.min(total, to)));
  const bar = h("input", {
    type: "range",
    max: total,
    step: "any",
    "aria-label": t("Position"),
    oninput: () => seek(Number(bar.value)),
  });
  const setPlaying = (now) => {
    playing = now;
    if (playing && time >= total) time = 0;
    fill(toggle, playing ? t("Pause") : t("Play"), key(t("Space")));
  };
  const toggle = button("", () => setPlaying(!playing));

  function tick() {
    if (!box.open) return box.remove();
    const now = performance.now();
    // A hidden tab gets no frames, and should not come back to the end of the episode.
    if (playing && seek(time + Math.min(now - last, 1000) / 1000) === total) setPlaying(false);
    last = now;
    const shot = shots[index()];
    if (shot !== showing) {
      const slate = h(
        "span.slate",
        h("b", t("Shot {n}", { n: shot.number })),
        h("span", shot.size),
      );
      const seen = shot.image
        ? h("img", { src: imageAt(shot.image), alt: shot.description })
        : h("p", story(), shot.description);
      fill(picture, seen, slate);
      showing = shot;
    }
    const speech = speechAt(shot, (time - starts[index()]) / shot.seconds);
    fill(subtitle, speech && [h("span.label", speech.speaker), speech.text]);
    bar.value = time;
    elapsed.textContent = `${clock(time)} / ${clock(total)}`;
    requestAnimationFrame(tick);
  }

  const onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) seek(starts[Math.max(0, index() + step)] ?? total);
    else if (event.key === " ") setPlaying(!playing);
    else return;
    event.preventDefault();
  };
  const controls = h(
    ".controls",
    toggle,
    bar,
    elapsed,
    button([t("Close"), key("Esc")], () => box.close()),
  );
  const box = h(
    "dialog.animatic",
    { onkeydown, onclose: () => box.remove(), "aria-label": t("Animatic") },
    h(".screen", picture, subtitle),
    controls,
  );
  document.body.append(box);
  box.showModal();
  setPlaying(true);
  tick();
}

// A shot's speeches share its time by their lengths.
function speechAt({ dialogue }, share) {
  let left = share * dialogue.reduce((sum, speech) => sum + speech.text.length, 0);
  return dialogue.find((speech) => (left -= speech.text.length) < 0) ?? dialogue.at(-1);
}
