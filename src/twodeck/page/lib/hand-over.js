// Gives the player a file: as a download, or where there are none, through the share sheet.

import { confirm } from "./dialogs.js";
import { isIosApp } from "./home-screen.js";
import { complain } from "./notice.js";

const CANNOT_SHARE = "The file was not saved: this device would not open its share sheet for it.";

/**
 * It returns at once, so that the table does not wait for the share sheet.
 * @param {File} file
 * @param {(way: "download" | "share") => void} [onDone] not called if the player gives up
 */
export function handOver(file, onDone) {
  // A download in an iOS home-screen app saves nothing, or opens a preview with no way back.
  if (isIosApp()) {
    share(file).then((isShared) => isShared && onDone?.("share"), complain);
    return;
  }
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  onDone?.("download");
}

/**
 * @param {File} file
 * @returns {Promise<boolean>}
 */
async function share(file, isSecondTry = false) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (cause) {
    const { name } = /** @type {Error} */ (cause);
    if (name === "AbortError") return false;
    if (name !== "NotAllowedError" || isSecondTry) throw new Error(CANNOT_SHARE, { cause });
  }
  // The sheet opens only just after a press, and making the file took longer than that.
  const question = { title: "Your file is ready", text: file.name, yes: "Save it", no: "Cancel" };
  return (await confirm(question)) && share(file, true);
}
