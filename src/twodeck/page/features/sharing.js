// Game files and links going out and coming in.

import { topDialog } from "../lib/dialogs.js";
import { onFilePicked } from "../lib/dom.js";
import { handOver } from "../lib/hand-over.js";
import { say } from "../lib/notice.js";
import { AwayError, ask } from "../lib/requests.js";
import { inTurn } from "../table/table.js";
import { takeOffer } from "./starting.js";

/** @import {Offer} from "../lib/contract.js" */

// One byte more than a game file may have is enough for the app to refuse it.
const MOST_BYTES = 2 ** 20 + 1;
const LONGEST_LINK = 2000;

export function listenForGames() {
  onFilePicked("picker", (file) => inTurn(() => openFile(file)));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => receive(event.clipboardData));
}

/** @param {number} attempt */
export const exportGame = async (attempt) =>
  handOver(await ask("GET attempts/{attempt}/file", { attempt }));

/**
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  // A page served over the home network has no clipboard, so the text is always shown too.
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  say(`${copied ? "Copied" : "Here is"} ${what}: ${text}`, { lasting: !copied });
}

/** @param {DataTransfer | null} transfer */
function receive(transfer) {
  const [file, text] = [transfer?.files[0], transfer?.getData("text/plain") ?? ""];
  if (topDialog() || (!file && !text)) return;
  inTurn(async () => {
    const offer = file ? null : await readLink(text);
    await (offer ? takeOffer(offer) : openFile(file ?? new Blob([text])));
  });
}

/** @param {Blob} file */
async function openFile(file) {
  const bytes = new Blob([await file.slice(0, MOST_BYTES).arrayBuffer()]);
  await takeOffer(await ask("POST files", bytes).catch(cannotOpen("game file")));
}

/** @type {(text: string) => Promise<Offer | null>} It gives null for text that is no link. */
export const readLink = async (text) =>
  text.length > LONGEST_LINK ? null : ask("POST links", { text }).catch(cannotOpen("link"));

/** @type {(what: string) => (error: Error) => never} */
const cannotOpen = (what) => (error) => {
  if (error instanceof AwayError) throw error;
  throw new Error(`That ${what} cannot be opened: ${error.message}`);
};
