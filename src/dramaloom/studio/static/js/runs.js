// Runs: the dialog that starts one, and the strip that follows it.
import { app, call, link, ofSeries } from "./api.js";
import { button, dialog, field, fill, h, numberIn, options, toast } from "./dom.js";
import { count, duration, language, money, number, t, word } from "./i18n.js";

export const isRunning = () => ["running", "stopping"].includes(app.job?.state);

// `fields` are further inputs, and `read` turns them into parts of the work.
export async function askToRun({ title, about, confirm, work, fields, read = () => ({}) }) {
  const kind = work.verb === "render" ? "images" : "text";
  const { choices, usual } = await call("models");
  const last = choices[kind];
  const input = (name, placeholder, more) =>
    h("input", { name, value: last[name], placeholder, spellcheck: "false", ...more });
  const inputs = [
    input("model", usual[kind] ?? "openai:NAME", { required: !usual[kind] }),
    input("base_url", t("Optional")),
    input("budget", t("No limit")),
    input("price", t("Listed price")),
  ];
  const whole = () => ({
    ...work,
    ...read(),
    choice: { ...last, ...Object.fromEntries(inputs.map((i) => [i.name, i.value.trim() || null])) },
  });
  const estimate = work.verb === "make" && h(".estimate", { "aria-live": "polite" });
  const update = estimate ? estimator(estimate, whole) : () => {};
  const hints =
    kind === "images"
      ? [t("openai:NAME or gemini:NAME"), t("Dollars a picture")]
      : [t("local, local:tiny or PROVIDER:NAME"), t("Dollars per million tokens: IN,OUT")];
  const body = h(
    ".form",
    { oninput: update },
    about && h("p.about", about),
    fields,
    h(
      ".pair",
      field(t("Model"), inputs[0], hints[0]),
      field(t("Server address"), inputs[1], t("For an OpenAI-compatible server")),
      field(t("Budget"), inputs[2], t("Dollars, or “200k tokens”")),
      field(t("Price"), inputs[3], hints[1]),
    ),
    estimate,
  );
  update();
  await dialog({ title, body, confirm: confirm ?? t("Start"), submit: () => run(whole()) });
}

function estimator(place, work) {
  let timer;
  let latest = 0;
  const figure = (label, value) => h("div", h("span.label", label), h("strong", value));
  const ask = async () => {
    const turn = ++latest;
    const shown = await call(ofSeries("estimate"), work()).then(
      (found) => [
        figure(t("Calls"), number(found.calls)),
        figure(t("Tokens"), number(found.prompt_tokens + found.output_tokens)),
        figure(t("Estimated cost"), money(found.cost)),
        figure(t("Estimated time"), duration(found.seconds)),
      ],
      (error) => h("p.problem", error.message),
    );
    if (turn === latest) fill(place, shown);
  };
  return () => {
    clearTimeout(timer);
    timer = setTimeout(ask, latest ? 350 : 0);
  };
}

async function run(work) {
  await call(ofSeries("run"), work);
  await app.pulse();
}

export const askToPlan = () =>
  askToRun({
    title: t("Plan the season"),
    about: t("This makes the cast and the outline. No script is written until you approve them."),
    work: { verb: "make", until: "plan" },
  });

export function askToMake(title, about, confirm) {
  const stages = [
    ["shots", t("Scripts and shot lists")],
    ["scripts", t("Scripts only")],
  ];
  const until = options(stages, "shots");
  const max = app.summary.numbers.at(-1);
  const through = h("input", { type: "number", min: 1, max, placeholder: max });
  return askToRun({
    title,
    about,
    confirm,
    work: { verb: "make" },
    fields: h(".pair", field(t("Make"), until), field(t("Through episode"), through)),
    read: () => ({ until: until.value, through: numberIn(through) }),
  });
}

export const askToApprove = () =>
  askToMake(
    t("Approve the outline"),
    t("Scripts follow the outline as it stands now."),
    t("Approve and write"),
  );

export const askToFollow = () =>
  askToRun({
    title: t("Check what changed"),
    about: t("Only what the changes reach is read again. Fixes are proposed, and not applied."),
    work: { verb: "follow" },
  });

let hidden = null;
let drawn = "";

export function showJob(problem) {
  const place = document.getElementById("job");
  const job = app.job?.id === hidden ? null : app.job;
  markActive();
  place.hidden = !job && !problem;
  if (place.hidden) return;
  place.className = problem ? "failed" : job.state;
  // The buttons are left in place while only the figures change, so that no click is lost.
  const look = problem ?? `${job.id} ${job.state} ${language}`;
  if (look !== drawn) fill(place, h(".telling"), h(".actions", !problem && actions(job)));
  drawn = look;
  fill(place.firstChild, problem ?? telling(job));
}

function telling(job) {
  const stages = Object.entries(job.stages ?? {}).filter(([, [, total]]) => total);
  const stage = ([name, [done, total]]) =>
    h("span.stage", word(name), h("progress", { max: total, value: done }), `${done}/${total}`);
  const { calls, cost } = job.usage ?? {};
  const spent = [calls && count(calls, "call"), calls && cost !== null && money(cost)];
  const followed = job.followed ?? [];
  return [
    h("strong", word(job.state)),
    isRunning() && stages.map(stage),
    h("span.figures", [...spent, duration(job.seconds)].filter(Boolean).join(" · ")),
    isRunning() && job.waiting && h("span.figures", job.waiting),
    job.state === "failed" && h("p.problem", job.error),
    followed.length && h("span.figures", t("Looked at again: {n}", { n: followed.length })),
  ];
}

function actions(job) {
  const attempt = (doing) => () => doing().catch((error) => toast(error.message, "bad"));
  const stop = attempt(() => call(ofSeries("stop"), {}).then(app.pulse));
  if (job.state === "running") return button(t("Stop"), stop);
  if (job.state === "stopping") return button(t("Stop at once"), stop);
  const { work } = job;
  const hide = () => {
    hidden = job.id;
    showJob();
  };
  const go = (path, label) => h("a.button", { href: link(path), onclick: hide }, label);
  const why = job.followed?.map((one) => h("li", one));
  const redone = work.verb === "redo" && !work.shots;
  const again = attempt(() => askToRun({ title: t("Resume"), work }));
  return [
    why?.length && button(t("Why"), () => dialog({ title: t("Why"), body: h("ul.list", why) })),
    job.state !== "done" && button(t("Resume"), again, "primary"),
    job.state === "done" && redone && go(`script/${work.episode}?history`, t("See the difference")),
    job.state === "done" &&
      ["follow", "check"].includes(work.verb) &&
      go("findings", t("See findings")),
    button("×", hide, "quiet", { "aria-label": t("Close") }),
  ];
}

function markActive() {
  const calls = isRunning() ? (app.job.active ?? []) : [];
  const active = new Set(calls.map(([, about]) => about.match(/^episode (\d+)/)?.[1]));
  for (const card of document.querySelectorAll("[data-episode]")) {
    card.classList.toggle("active", active.has(card.dataset.episode));
  }
}
