// Requests to the app, whose server is allowed to go away and come back.

import { emit, state } from "./state.js";

const RETRY_MS = 600;
// A server that is suspended, or a computer that is asleep, refuses nothing and answers nothing.
const CHECK_AFTER_MS = 3000;
const SILENCE_MS = 5000;

export class AwayError extends Error {
  message = "twodeck has stopped. Start it again, and then try once more.";
}

/**
 * GET, or POST if there is a body. If the app refuses, fails or is away, it throws the cause.
 * It never tries again: what the player asked for a while ago may no longer be meant.
 * @param {string} route
 * @param {object} [body] a Blob goes as it is, and anything else as JSON
 * @param {{keepalive?: boolean}} [options] keepalive lets a small request outlive the page
 * @returns {Promise<any>}
 */
export async function ask(route, body, options) {
  const text = await request(route, body, options, (response) => response.text());
  return text ? JSON.parse(text) : null;
}

/**
 * Hand the player the file that a route gives.
 * @param {string} route
 */
export async function download(route) {
  const link = document.createElement("a");
  await request(route, undefined, {}, async (response) => {
    link.download = response.headers.get("Content-Disposition")?.split('"')[1] ?? "";
    link.href = URL.createObjectURL(await response.blob());
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Not `randomUUID`, which a page served over the home network lacks. */
export const uniqueId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @template T
 * @param {string} route
 * @param {object | undefined} body
 * @param {RequestInit | undefined} options
 * @param {(response: Response) => Promise<T>} read
 */
async function request(route, body, options, read) {
  if (state.away) throw new AwayError();
  const raw = body instanceof Blob;
  const post = body && {
    method: "POST",
    headers: { "Content-Type": raw ? "application/octet-stream" : "application/json" },
    body: raw ? body : JSON.stringify(body),
  };
  const patience = new AbortController();
  const timer = setInterval(async () => (await answers()) || patience.abort(), CHECK_AFTER_MS);
  let refusal = { cause: "Something went wrong in twodeck. Try again." };
  try {
    const response = await fetch(`api/${route}`, { ...post, ...options, signal: patience.signal });
    if (response.ok) return await read(response);
    refusal = await response.json().catch(() => refusal);
  } catch {
    awaitReturn();
    throw new AwayError();
  } finally {
    clearInterval(timer);
  }
  throw new Error(refusal.cause);
}

/** A file of the page's own, which needs nothing that a long request may be holding. */
const answers = () =>
  fetch("icon.svg", { cache: "no-store", signal: AbortSignal.timeout(SILENCE_MS) }).then(
    () => true,
    () => false,
  );

async function awaitReturn() {
  if (state.away) return;
  state.away = true;
  emit("away");
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  while (!(await answers()));
  state.away = false;
  emit("away");
}
