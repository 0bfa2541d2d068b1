// Requests to the app, through whichever host runs it.

/**
 * @typedef {object} Host
 * @property {(route: string, body: Blob | string | undefined, outlivesPage: boolean) =>
 *   Promise<Reply>} send GET, or POST if there is a body
 */
/** @typedef {{status: number, content: Blob | string, fileName?: string}} Reply */

export class AwayError extends Error {
  message = "twodeck has stopped. Start it again, and then try once more.";
}

/** @type {Host} */
let host;

/** @param {Host} chosen */
export function useHost(chosen) {
  host = chosen;
}

/**
 * GET, or POST if there is a body. If the app refuses, fails or is away, it throws the cause.
 * It never tries again: what the player asked for a while ago may no longer be meant.
 * @param {string} route
 * @param {object} [body] a Blob goes as it is, and anything else as JSON
 * @param {{keepalive?: boolean}} [options] keepalive lets a small request outlive the page
 * @returns {Promise<any>}
 */
export async function ask(route, body, { keepalive = false } = {}) {
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  const { content } = accepted(await host.send(route, sent, keepalive));
  return content ? JSON.parse(String(content)) : null;
}

/**
 * The file that a route gives.
 * @param {string} route
 */
export async function askForFile(route) {
  const { content, fileName = "" } = accepted(await host.send(route, undefined, false));
  return new File([content], fileName, { type: /** @type {Blob} */ (content).type });
}

/** Not `randomUUID`, which a page served over the home network lacks. */
export const uniqueId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {Reply} reply */
function accepted(reply) {
  if (reply.status < 400) return reply;
  if (reply.status === 500) throw new Error("Something went wrong in twodeck. Try again.");
  throw new Error(JSON.parse(String(reply.content)).cause);
}
