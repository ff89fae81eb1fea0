import { base64, call, linkTo } from "../api.js";
import { button, dialog, editing, field, fill, h, heading, numberIn } from "../dom.js";
import { count, t } from "../i18n.js";
import { dropZone } from "../parts.js";

export default function start() {
  const about = t("Nothing is sent to a model until you choose one.");
  return {
    node: h(".narrow", heading(t("New series"), about), h(".starts", fromIdea(), fromScript())),
  };
}

function form(title, fields, label, submit) {
  const problem = h("p.problem", { role: "alert" });
  const go = h("button.button.primary", { type: "submit" }, label);
  const onsubmit = async (event) => {
    event.preventDefault();
    go.disabled = true;
    try {
      const next = await submit();
      for (const one of document.querySelectorAll("[data-editing]")) delete one.dataset.editing;
      location.hash = next;
    } catch (error) {
      problem.textContent = error.message;
      go.disabled = false;
    }
  };
  return editing(
    h("form.panel.form", { onsubmit }, h("h2", title), fields, problem, h(".actions", go)),
  );
}

function fromIdea() {
  const placeholder = t("Who wants what, and who stands in the way? One sentence is enough.");
  const plot = h("textarea.tall", { required: true, placeholder });
  const [genre, name] = [0, 1].map(() => h("input", { placeholder: t("Optional") }));
  const episodes = h("input", { type: "number", min: 1, value: 20 });
  const length = h("input", { type: "number", min: 1, placeholder: t("Optional") });
  const fields = [
    field(t("Idea"), plot, t("The series is written in the language of the idea.")),
    h(
      ".pair",
      field(t("Episodes"), episodes),
      field(t("Length of an episode"), length, t("400 words, or 650 characters")),
      field(t("Genre"), genre),
      field(t("Folder name"), name),
    ),
  ];
  return form(t("From an idea"), fields, t("Create"), async () => {
    const made = await call("start", {
      name: name.value,
      idea: { core_plot: plot.value.trim(), genre: genre.value.trim() },
      episodes: numberIn(episodes),
      length: numberIn(length),
    });
    return linkTo(made.name, "?plan");
  });
}

function picker(label, hint) {
  const files = new Map();
  const list = h("ul.files");
  const show = () =>
    fill(
      list,
      [...files.keys()].map((name) => {
        const remove = () => files.delete(name) && show();
        return h("li", name, button("×", remove, "quiet", { "aria-label": t("Remove") }));
      }),
    );
  const add = (added) => {
    for (const file of added) files.set(file.name, file);
    show();
  };
  const read = () =>
    Promise.all([...files].map(async ([name, file]) => ({ name, data: await base64(file) })));
  return { node: h("div", dropZone(label, hint, add), list), read };
}

function fromScript() {
  const scripts = picker(t("Drop a script here"), t("Fountain, FDX, Word, PDF or text"));
  const shots = picker(t("Drop a shot list here"), t("Optional: CSV, Excel or Markdown"));
  const name = h("input", { placeholder: t("Optional") });
  const fields = [scripts.node, shots.node, field(t("Folder name"), name)];
  return form(t("From a script"), fields, t("Import"), async () => {
    const files = { scripts: await scripts.read(), shots: await shots.read() };
    const made = await call("import", { name: name.value, ...files });
    const totals = [
      count(made.episodes, "episode"),
      count(made.scenes, "scene"),
      count(made.shots, "shot"),
    ];
    const speakers = Object.entries(made.speakers).map(([who, lines]) => `${who} ${lines}`);
    await dialog({
      title: t("Imported"),
      cancel: t("Open the series"),
      body: h(
        ".form",
        h("strong", totals.join(" · ")),
        h("p", h("span.label", t("Lines by speaker")), speakers.join(" · ")),
        made.warnings.length &&
          h(
            "ul.list.warnings",
            made.warnings.map((one) => h("li", one)),
          ),
      ),
    });
    return linkTo(made.name);
  });
}
