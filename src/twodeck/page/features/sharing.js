// A deal's own address, and game files and links going out and coming in.

import { topDialog } from "../lib/dialogs.js";
import { onFilePicked } from "../lib/dom.js";
import { say } from "../lib/notice.js";
import { AwayError, ask, download } from "../lib/requests.js";
import { on } from "../lib/state.js";
import { inTurn, inView, switchTo } from "../table/table.js";
import { takeOffer } from "./starting.js";

/** @import {Offer} from "../lib/types.js" */

// One byte more than a game file may have is enough for the app to refuse it.
const MOST_BYTES = 2 ** 20 + 1;
const LONGEST_LINK = 2000;

/** Call it before the first game is shown, which puts its own link in the address. */
export function listenForGames() {
  followAddress();
  addEventListener("hashchange", followAddress);
  on("view", showAddress);
  onFilePicked("picker", (file) => inTurn(() => openFile(file)));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => receive(event.clipboardData));
}

/** @param {number} attempt */
export const exportGame = (attempt) => download(`attempts/${attempt}/file`);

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
  await takeOffer(await ask("files", bytes).catch(cannotOpen("game file")));
}

/** @type {(text: string) => Promise<Offer | null>} It gives null for text that is no link. */
const readLink = async (text) =>
  text.length > LONGEST_LINK ? null : ask("links", { text }).catch(cannotOpen("link"));

/** @type {(what: string) => (error: Error) => never} */
const cannotOpen = (what) => (error) => {
  if (error instanceof AwayError) throw error;
  throw new Error(`That ${what} cannot be opened: ${error.message}`);
};

function followAddress() {
  const { hash } = location;
  // A reload must not bring back a deal that has since been left behind in another tab.
  const isLink = !history.state?.ours;
  if (!hash) return;
  inTurn(async () => {
    try {
      const offer = await readLink(hash);
      if (offer) await (isLink || offer.puzzle ? takeOffer(offer) : switchTo(offer.game));
    } finally {
      showAddress();
    }
  });
}

/** Only when it changes: Safari throws at a page that sets it a hundred times in ten seconds. */
function showAddress() {
  const { link } = inView();
  if (location.hash !== link || !history.state?.ours)
    history.replaceState({ ours: true }, "", link);
}
