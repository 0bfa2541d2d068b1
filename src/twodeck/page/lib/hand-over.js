// Gives the player a file: as a download, or where there are none, through the share sheet.

import { t } from "./catalogue.js";
import { confirm } from "./dialogs.js";
import { complain } from "./notice.js";

/** Only Safari has `standalone`. A Mac's has it too, but no touch screen. */
export const isIosApp = () =>
  "standalone" in navigator && navigator.standalone === true && navigator.maxTouchPoints > 0;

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
    if (name !== "NotAllowedError" || isSecondTry) {
      const said = t("The file was not saved: this device would not open its share sheet for it.");
      throw new Error(said, { cause });
    }
  }
  // The sheet opens only just after a press, and making the file took longer than that.
  const question = {
    title: t("Your file is ready"),
    text: file.name,
    yes: t("Save it"),
    no: t("Cancel"),
  };
  return (await confirm(question)) && share(file, true);
}
