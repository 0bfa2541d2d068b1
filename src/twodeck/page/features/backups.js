// The whole record, going out to a file and coming back from one.

import { noteInDialog, open } from "../lib/dialogs.js";
import { byId, onFilePicked } from "../lib/dom.js";
import { handOver } from "../lib/hand-over.js";
import { complain, say } from "../lib/notice.js";
import { ask } from "../lib/requests.js";
import { look } from "../table/table.js";

const LARGEST_BACKUP_MB = 256;
// No browser tells a page whether a download was kept.
const HANDED_OVER = {
  download: "The browser has your games and settings in one file. Look among your downloads.",
  share: "Your games and settings have gone, in one file, to the place that you chose.",
};

export async function backUp() {
  handOver(await ask("GET backup", null), (way) => say(HANDED_OVER[way]));
}

export function listenForBackups() {
  byId("restore-file").addEventListener("click", () => byId("backup-picker").click());
  byId("restore-latest").addEventListener("click", () =>
    restore(() => ask("POST restore/latest", null)),
  );
  onFilePicked("backup-picker", (file) => {
    if (file.size <= LARGEST_BACKUP_MB * 2 ** 20) return restore(() => ask("POST restore", file));
    noteInDialog(
      `That file is over ${LARGEST_BACKUP_MB} MB. The command twodeck restore takes it.`,
    );
  });
}

/** Call it only in turn. */
export async function askRestore() {
  const { exists } = await ask("GET backup/latest", null);
  byId("restore-latest").hidden = !exists;
  await open("restore");
}

/** @param {() => Promise<{said: string}>} request */
async function restore(request) {
  noteInDialog("Restoring…");
  try {
    const { said } = await request();
    // The dialog holds the queue, so this is in turn.
    await look();
    if (!noteInDialog(said)) say(said, { lasting: true });
  } catch (error) {
    complain(/** @type {Error} */ (error));
  }
}
