// The studio's own words. English is the key, and zh.js has the Chinese.
import { PHRASES, UNITS, WORDS } from "./zh.js";

export let language =
  localStorage.getItem("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");

export function switchLanguage() {
  language = language === "zh" ? "en" : "zh";
  localStorage.setItem("language", language);
}

const chinese = (table, key) => language === "zh" && Object.hasOwn(table, key) && table[key];

export const t = (phrase, values = {}) =>
  (chinese(PHRASES, phrase) || phrase).replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);

const ENGLISH = new Map([
  ["setup_payoff", "Setup and payoff"],
  ["rules_spacetime", "Rules, place and time"],
]);

// A term of the data, such as a finding's category.
export const word = (id) =>
  chinese(WORDS, id) ||
  ENGLISH.get(id) ||
  id.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

export const number = (value) => value.toLocaleString("en-US");

export const count = (n, unit) =>
  `${number(n)} ${chinese(UNITS, unit) || unit + (n === 1 ? "" : "s")}`;

export const episodeName = (n) => t("Episode {n}", { n });

export function clock(seconds) {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function duration(seconds) {
  if (seconds < 90) return t("{n} s", { n: Math.round(seconds) });
  if (seconds < 5400) return t("{n} min", { n: Math.round(seconds / 60) });
  return t("{n} h", { n: (seconds / 3600).toFixed(1) });
}

export const money = (cost) => (cost === null ? t("Unknown") : `$${cost.toFixed(2)}`);
