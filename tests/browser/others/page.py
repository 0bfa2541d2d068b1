"""As much of Playwright's page as a `Player` needs, over WebDriver."""

from base64 import b64decode

from tests.browser.player import Player
from tests.waiting import until

# WebDriver reports no errors, so the page collects its own, from before its first script runs.
NOTE_FAULTS = """
const note = (fault) => {
  const { dataset } = document.documentElement;
  dataset.faults = `${dataset.faults ?? ""}${fault}\\n`;
};
addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""
TAKE_FAULTS = """() => {
  const { dataset } = document.documentElement, { faults = "" } = dataset;
  delete dataset.faults;
  return faults;
}"""
# The middle of the last button in view with this name.
BUTTON = """(name) => {
  const box = [...document.querySelectorAll("button")]
    .filter((button) => button.checkVisibility())
    .findLast((button) => (button.ariaLabel ?? button.innerText.trim()) === name)
    ?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
# The celebration of a win is left to run.
HAVE_LANDED = """() => document.querySelector("#won").checkVisibility() ||
  document.getAnimations().every(({ playState }) => playState !== "running")"""
IS_IN_VIEW = "(x) => document.querySelector(x)?.checkVisibility({ checkOpacity: true })"
DOWN, UP = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))


class Mouse:
    """It has only a left button: WebKit's driver never lets go of the right one."""

    def __init__(self, send):
        self._send, self._at = send, (0, 0)

    def move(self, x, y, steps=1):
        (from_x, from_y), self._at = self._at, (x, y)
        for step in range(1, steps + 1):
            share = step / steps
            to = {
                "x": round(from_x + (x - from_x) * share),
                "y": round(from_y + (y - from_y) * share),
            }
            self._perform({"type": "pointerMove", "duration": 0, **to})

    def down(self):
        self._perform(DOWN)

    def up(self):
        self._perform(UP)

    def click(self, x, y):
        self.move(x, y)
        self._perform(DOWN, UP)

    def _perform(self, *actions):
        mouse = {"id": "mouse", "type": "pointer", "parameters": {"pointerType": "mouse"}}
        self._send("PerformActions", actions=[mouse | {"actions": actions}])


class Page:
    def __init__(self, send):
        self._send = send
        self.mouse = Mouse(send)

    def goto(self, address):
        self._send("Navigate", url=address)

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self._send("ExecuteScript", script=script, args=[argument])

    def wait_for_function(self, function, *, arg=None, polling=None):
        until(lambda: self.evaluate(f"(argument) => Boolean(({function})(argument))", arg))

    def take_faults(self):
        """The errors since the last call, in a page that has run `NOTE_FAULTS`."""
        return self.evaluate(TAKE_FAULTS)

    def screenshot(self, path):
        path.write_bytes(b64decode(self._send("TakeScreenshot")))


class WebDriverPlayer(Player):
    """Does by script what `Player` does with Playwright's locators."""

    def wait(self):
        """WebDriver cannot ask for reduced motion, so this waits for animations too."""
        super().wait()
        self.page.wait_for_function(HAVE_LANDED)
        return self

    def text(self, selector):
        text = self.page.evaluate("(x) => document.querySelector(x).textContent", selector)
        return " ".join(text.split())

    def press(self, name):
        return self.click(until(lambda: self.page.evaluate(BUTTON, name)))

    def wait_for(self, selector):
        self.page.wait_for_function(IS_IN_VIEW, arg=selector)
        return self
