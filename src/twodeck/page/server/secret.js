// The secret that lets this page in. It is kept in storage that only this origin can read, where a
// cookie would go to every port of the computer.

const KEY = "twodeck secret";

/** @type {string | null} From the address, until the server has accepted it. */
let offered = new URLSearchParams(location.search).get("secret");
// Out of the address at once, since that is what the player copies to share a deal.
if (offered !== null) history.replaceState(history.state, "", location.pathname + location.hash);

export const secret = () => offered ?? inStorage(() => localStorage.getItem(KEY)) ?? "";

/** Remember the secret that the server has just accepted. */
export function keepSecret() {
  inStorage(() => {
    if (offered !== null) localStorage.setItem(KEY, offered);
    offered = null;
  });
}

/** An old link must not shut out a browser that has today's secret. It gives whether to try that. */
export function dropOfferedSecret() {
  const wasOffered = offered !== null;
  offered = null;
  return wasOffered;
}

/**
 * A browser that blocks storage still plays, by the secret in the address.
 * @template T
 * @param {() => T} work
 */
function inStorage(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
