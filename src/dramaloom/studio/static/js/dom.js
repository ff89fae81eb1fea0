// Building elements. Strings only ever become text nodes, so a script's words are never markup.
import { t } from "./i18n.js";

export function h(spec, ...rest) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  const props = rest[0]?.constructor === Object ? rest.shift() : {};
  element.append(...nodes(rest));
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "value") element.value = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

// Lets a caller write `count && h(...)`.
const nodes = (children) => children.flat(Infinity).filter(Boolean);

export const fill = (element, ...children) => element.replaceChildren(...nodes(children));

export const button = (label, onclick, kind = "", props = {}) =>
  h(`button.button.${kind}`, { type: "button", onclick, ...props }, label);

export const key = (name) => h("kbd", { "aria-hidden": "true" }, name);

export const chip = (label, tone = "") => h(`span.chip.${tone}`, label);

export const field = (label, input, hint) =>
  h("label.field", h("span.label", label), input, hint && h("span.hint", hint));

export const heading = (title, about, ...actions) =>
  h(".heading", h("div", h("h1", title), about && h("p.about", about)), h(".actions", actions));

export const empty = (title, about, ...actions) =>
  h(".empty", h("h2", title), about && h("p", about), h(".actions", actions));

export const notice = (tone, text, ...actions) =>
  h(`.notice.${tone}`, h("div", text), h(".actions", actions));

export const diff = (runs) =>
  runs.map(([kind, text]) => {
    if (kind === "same") return text;
    // The spaces around changed words are left unmarked.
    const [, before, words, after] = text.match(/^( ?)(.*?)( ?)$/s);
    return [before, h("wbr"), h(kind, words), after];
  });

export const options = (pairs, value, props = {}) =>
  h(
    "select",
    { ...props, value },
    pairs.map(([id, label]) => h("option", { value: id }, label)),
  );

export const numberIn = (input) => (input.value === "" ? null : Number(input.value));

export function toast(text, tone = "") {
  const note = h(`.toast.${tone}`, { onclick: () => note.remove() }, text);
  document.getElementById("toasts").append(note);
  setTimeout(() => note.remove(), tone ? 12000 : 3500);
}

// Resolves when it closes. If `submit` throws, the dialog stays open and says why.
export function dialog({ title, body, confirm, submit, kind = "", cancel }) {
  const problem = h("p.problem", { role: "alert" });
  const go = confirm && h("button.button.primary", { type: "submit" }, confirm);
  const onsubmit = async (event) => {
    event.preventDefault();
    go.disabled = true;
    try {
      await submit?.();
      box.close("confirmed");
    } catch (error) {
      problem.textContent = error.message;
      go.disabled = false;
    }
  };
  const leave = button(cancel ?? (confirm ? t("Cancel") : t("Close")), () => box.close());
  const form = h("form", { onsubmit }, h("h2", title), body, problem, h(".actions", leave, go));
  const box = h(`dialog.${kind}`, { "aria-label": title }, form);
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) =>
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue === "confirmed");
    }),
  );
}

// Marks a form as holding typing: the page is not redrawn under it, and leaving it asks first.
export function editing(element) {
  element.dataset.editing = "";
  element.addEventListener("input", () => (element.dataset.editing = "changed"));
  return element;
}

export const hasTyping = () => Boolean(document.querySelector("[data-editing=changed]"));

export const mayDiscard = () => !hasTyping() || confirm(t("Discard what you typed?"));

// Enter saves and Escape cancels, but not while an input method is choosing characters.
export const enterOrEscape = (save, cancel) => (event) => {
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === "Escape") cancel();
  else if (event.key === "Enter" && !event.shiftKey) save();
  else return;
  event.preventDefault();
  event.stopPropagation();
};

// Moves the focus among the elements that match, by `step` places.
export function moveFocus(selector, step) {
  const all = [...document.querySelectorAll(selector)];
  const at = all.findIndex((one) => one.contains(document.activeElement));
  all[at < 0 ? 0 : Math.max(0, Math.min(all.length - 1, at + step))]?.focus();
}

export const columnsOf = (grid) => getComputedStyle(grid).gridTemplateColumns.split(" ").length;
