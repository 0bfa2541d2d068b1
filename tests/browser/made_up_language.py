"""A language with no Latin letters, so that any English left on the page stands out."""

import re
from gettext import GNUTranslations
from io import BytesIO
from string import ascii_lowercase

from babel.messages.mofile import write_mo

from tools import catalogue

# For the browser, whose dates and lists then have no Latin letters either.
LOCALE = "el"
_GREEK = "αβψδεφγηιξκλμνοπάρστθωέχυζ"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _GREEK + _GREEK.upper())

# Every text that is in the page now or comes later, hidden or not, and however briefly.
_COLLECT = """() => {
  const spoken = /^(title|alt|placeholder|data-heading|aria-(label|valuetext|.*description))$/;
  const texts = (window.texts = new Set());
  const collect = (node) => {
    if (node instanceof Text) texts.add(node.data.trim());
    if (!(node instanceof Element) || node.matches("noscript")) return;
    for (const { name, value } of node.attributes) if (spoken.test(name)) texts.add(value);
    node.childNodes.forEach(collect);
  };
  collect(document.documentElement);
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      (type === "childList" ? addedNodes : [target]).forEach(collect);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}"""
_SAME_IN_ANY_LANGUAGE = re.compile(r"http://\S+|twodeck")


def said(english):
    """The same text in other letters, with its gaps as they were."""
    return re.sub(r"(\{.*?\})|.", lambda found: found[1] or found[0].translate(_LETTERS), english)


def services(left_out=()):
    """What the app is given to speak it, by way of a compiled gettext catalogue."""
    messages = catalogue.extract()
    for english in left_out:
        del messages[english]
    page_words = {"": [LOCALE]}
    for message in filter(lambda message: message.id, messages):
        forms = message.id if message.pluralizable else [message.id]
        strings = [said(form) for form in forms]
        message.string = strings if message.pluralizable else strings[0]
        if any(not file.endswith(".py") for file, _ in message.locations):
            page_words[forms[0]] = strings
    compiled = BytesIO()
    write_mo(compiled, messages, use_fuzzy=True)
    compiled.seek(0)
    return {"language": GNUTranslations(compiled), "page_words": page_words}


def collect_texts(page):
    page.evaluate(_COLLECT)


def english_texts(page):
    """Those collected that have a word in Latin letters. One letter is a rank or a key."""
    texts = page.evaluate("[...texts]")
    return {text for text in texts if re.search("[A-Za-z]{2}", _SAME_IN_ANY_LANGUAGE.sub("", text))}
