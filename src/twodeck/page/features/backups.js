// The whole record, going out to a file and coming back from one.

import { noteInDialog, open } from "../lib/dialogs.js";
import { byId, onFilePicked } from "../lib/dom.js";
import { complain, say } from "../lib/notice.js";
import { ask, download } from "../lib/requests.js";
import { dayText } from "../lib/words.js";
import { look } from "../table/table.js";

const LARGEST_BACKUP_MB = 256;

export async function backUp() {
  await download("backup");
  say("Your games and settings are in one file, among your downloads.");
}

export function listenForBackups() {
  byId("restore-file").addEventListener("click", () => byId("backup-picker").click());
  byId("restore-latest").addEventListener("click", () => restore("restore/latest", {}));
  onFilePicked("backup-picker", (file) => {
    if (file.size <= LARGEST_BACKUP_MB * 2 ** 20) return restore("restore", file);
    noteInDialog(
      `That file is over ${LARGEST_BACKUP_MB} MB. The command twodeck restore takes it.`,
    );
  });
}

/** Call it only in turn. */
export async function askRestore() {
  /** @type {{day: string | null}} */
  const { day } = await ask("backup/latest");
  byId("restore-latest").hidden = !day;
  byId("restore-latest").textContent = day && `Use the backup of ${dayText(day)}`;
  await open("restore");
}

/**
 * @param {string} route
 * @param {object} body
 */
async function restore(route, body) {
  noteInDialog("Restoring…");
  try {
    const { said } = await ask(route, body);
    // The dialog holds the queue, so this is in turn.
    await look();
    if (!noteInDialog(said)) say(said, { lasting: true });
  } catch (error) {
    complain(/** @type {Error} */ (error));
  }
}
