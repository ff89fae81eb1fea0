// Talking to the server, and what all pages share.
import { toast } from "./dom.js";
import { t } from "./i18n.js";

// The open series' name and summary, and its latest run. main.js fills in `refresh`.
export const app = { name: null, summary: null, job: null, refresh: null, pulse: null };

export async function request(path, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Error(t("The studio does not answer. Start it again, and open its new link."));
  });
  if (response.ok) return response;
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const message = isJson ? (await response.json()).error : await response.text();
  throw Object.assign(new Error(message), { status: response.status });
}

export const call = async (path, body) => (await request(path, body)).json();

export const ofSeries = (path) => `series/${encodeURIComponent(app.name)}/${path}`;

export const view = (name, query = {}) => call(ofSeries(`view/${name}`), query);

let queue = Promise.resolve();

// Changes are sent one after another, so quick keys arrive in the order that they were pressed.
export function send(action, body) {
  const path = ofSeries(`do/${action}`);
  const sent = queue.then(() => call(path, body));
  queue = sent.catch(() => {});
  return sent;
}

export async function act(action, body, done) {
  try {
    await send(action, body);
    if (done) toast(done);
  } catch (error) {
    toast(error.message, "bad");
  }
  await app.refresh();
}

export const linkTo = (name, path = "") => `#/s/${encodeURIComponent(name)}/${path}`;

export const link = (path) => linkTo(app.name, path);

export const lineLink = (episode, line) =>
  link(`script/${episode}?line=${encodeURIComponent(line)}`);

export const imageAt = (file) =>
  `/api/${ofSeries(`image/${file.split("/").map(encodeURIComponent).join("/")}`)}`;

export const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(t("{name} cannot be read.", file)));
    reader.readAsDataURL(file);
  });
