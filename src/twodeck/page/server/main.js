// Where the page begins when the local server is its host.

import { startPage } from "../app/page.js";
import { say } from "../lib/notice.js";
import { on } from "../lib/state.js";
import { send } from "./host.js";

startPage({ send }).catch((error) => {
  say(error.message, { lasting: true });
  on("away", () => location.reload());
});
