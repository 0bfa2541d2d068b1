// Game files and links going out and coming in.

import { t } from "../lib/catalogue.js";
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
 * @param {"the deal number" | "the link" | "your result"} what
 */
export async function copy(text, what) {
  // A page served over the home network has no clipboard, so the text is always shown too.
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  const [done, shown] = {
    "the deal number": [
      t("Copied the deal number: {text}", { text }),
      t("Here is the deal number: {text}", { text }),
    ],
    "the link": [t("Copied the link: {text}", { text }), t("Here is the link: {text}", { text })],
    "your result": [
      t("Copied your result: {text}", { text }),
      t("Here is your result: {text}", { text }),
    ],
  }[what];
  say(copied ? done : shown, { lasting: !copied });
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
  const refuse = explained((cause) => t("That game file cannot be opened: {cause}", { cause }));
  await takeOffer(await ask("POST files", bytes).catch(refuse));
}

/** @type {(text: string) => Promise<Offer | null>} It gives null for text that is no link. */
export async function readLink(text) {
  const refuse = explained((cause) => t("That link cannot be opened: {cause}", { cause }));
  return text.length > LONGEST_LINK ? null : ask("POST links", { text }).catch(refuse);
}

/** @type {(explain: (cause: string) => string) => (error: Error) => never} */
const explained = (explain) => (error) => {
  throw error instanceof AwayError ? error : new Error(explain(error.message));
};
