// Editing a script. Every save names the version that it started from.
import { app, send, view } from "./api.js";
import {
  button,
  dialog,
  diff,
  editing,
  enterOrEscape,
  fill,
  h,
  mayDiscard,
  options,
  toast,
} from "./dom.js";
import { t } from "./i18n.js";
import { story } from "./parts.js";

const isEditing = () => document.querySelector("main [data-editing]");

async function close(editor) {
  delete editor.dataset.editing;
  await app.refresh();
}

export function editLine({ episode, version }, place, line) {
  if (isEditing()) return;
  let saving = false;
  const leave = () => {
    input.parentElement?.focus();
    return close(input);
  };
  const save = async () => {
    if (saving || !("editing" in input.dataset)) return;
    saving = true;
    try {
      if (input.value !== line.text) {
        await send("save_line", { episode, line: line.id, text: input.value, version });
        toast(t("Saved."));
      }
      await leave();
    } catch (error) {
      toast(
        error.status === 409
          ? t(
              "Not saved: the script was changed elsewhere. Copy your words, and press Esc to load the new version.",
            )
          : error.message,
        "bad",
      );
    }
    saving = false;
  };
  // Switching to another window also blurs, and is no reason to save.
  const onblur = () => document.hasFocus() && save();
  const input = h("textarea.words", {
    value: line.text,
    "aria-label": t("Edit the line"),
    onblur,
    onkeydown: enterOrEscape(save, leave),
  });
  place.replaceWith(editing(input));
  input.focus();
}

export function editWhole({ episode, text, version }, paper) {
  if (isEditing()) return;
  const problem = h("p.problem", { role: "alert" });
  const input = h("textarea.source", {
    value: text,
    spellcheck: "false",
    "aria-label": t("Script"),
  });
  const store = (over) => send("save_script", { episode, text: input.value, version: over });
  const save = async () => {
    try {
      await store(version).catch((error) => {
        if (error.status !== 409) throw error;
        return settleConflict(episode, input.value, store);
      });
      toast(t("Saved."));
      await close(editor);
    } catch (error) {
      problem.textContent = error.message;
    }
  };
  const cancel = () => mayDiscard() && close(editor);
  const onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") cancel();
    else if (event.key === "s" && (event.ctrlKey || event.metaKey)) save();
    else return;
    event.preventDefault();
  };
  const actions = h(
    ".actions",
    problem,
    button(t("Cancel"), cancel),
    button(t("Save"), save, "primary"),
  );
  const editor = editing(h(".editor", { onkeydown }, input, actions));
  fill(paper, editor);
  input.setSelectionRange(0, 0);
  input.focus({ preventScroll: true });
}

async function settleConflict(episode, typed, store) {
  const now = await view("compared", { episode, typed });
  const replaced = await dialog({
    title: t("This script was changed elsewhere"),
    kind: "large",
    body: [
      h(
        "p.about",
        t(
          "Your text is not saved. Replacing theirs would make these changes, and keep their version in the history.",
        ),
      ),
      difference(now.diff),
    ],
    cancel: t("Keep editing"),
    confirm: t("Replace theirs"),
    submit: () => store(now.version),
  });
  if (!replaced) throw new Error(t("Not saved."));
}

function difference(runs) {
  const shown = h("pre.difference", { ...story(), tabindex: 0 }, diff(runs));
  requestAnimationFrame(() => shown.querySelector("ins, del")?.scrollIntoView({ block: "center" }));
  return shown;
}

export async function showHistory(episode) {
  let found = await view("history", { episode });
  const place = h("div", difference(found.diff));
  const label = (one) =>
    `${t("Version {n}", { n: one.number })} · ${one.replaced.slice(0, 16).replace("T", " ")}`;
  const onchange = async (event) => {
    found = await view("history", { episode, version: Number(event.target.value) });
    fill(place, difference(found.diff));
  };
  const versions = found.versions.toReversed().map((one) => [one.number, label(one)]);
  await dialog({
    title: t("History"),
    kind: "large",
    body: [
      h("label.row", t("Changes since"), options(versions, found.chosen, { onchange })),
      place,
    ],
    cancel: t("Close"),
    confirm: t("Go back to this version"),
    async submit() {
      await send("restore", { episode, number: found.chosen, version: found.version });
      await app.refresh();
    },
  });
}
