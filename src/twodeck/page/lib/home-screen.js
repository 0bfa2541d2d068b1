// Whether the page has been opened as an app, from a home screen.

/** Only Safari has `standalone`. A Mac's has it too, but no touch screen. */
export const isIosApp = () =>
  "standalone" in navigator && navigator.standalone === true && navigator.maxTouchPoints > 0;

export const isInstalled = () => isIosApp() || matchMedia("(display-mode: standalone)").matches;
