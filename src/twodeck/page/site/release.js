// The build puts each release in a folder of its own, so that no page can mix the files of two.
// Every script is at the top of that folder.

export const RELEASE_URL = new URL(".", import.meta.url);
export const RELEASE = RELEASE_URL.pathname.split("/").at(-2) ?? "";
