"""Which job a searcher should be doing, and the answers so far. Each host's searcher has one."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from time import monotonic

from twodeck.app.services import Job, Status

# A job that nobody has asked after for this long belongs to a page that has moved on or closed.
_PATIENCE = 1.5
_REMEMBERED = 200
_TRIES = 2


@dataclass(eq=False)
class Order:
    job: Job
    topic: Hashable
    urgency: int
    asked: float = 0
    progress: float = 0
    deaths: int = 0


class Orders:
    """Answers are remembered, so undo finds them ready."""

    def __init__(self) -> None:
        self._orders: dict[Hashable, Order] = {}
        self._answers: OrderedDict[Job, object] = OrderedDict()

    def place(self, job: Job, topic: Hashable, urgency: int, wait: float = 0) -> Order:
        """Ask for a job, or ask after it. The asker stays for `wait` seconds."""
        order = self._orders.get(topic)
        if not order or order.job != job:
            order = Order(job, topic, urgency)
        if job not in self._answers:
            self._orders[topic] = order
        order.asked = monotonic() + wait
        return order

    def is_open(self, order: Order) -> bool:
        is_wanted = self._orders.get(order.topic) is order
        return is_wanted and order.job not in self._answers and order.deaths < _TRIES

    def status(self, order: Order) -> Status:
        if order.job in self._answers:
            self._answers.move_to_end(order.job)
            return Status("done", 1, self._answers[order.job])
        if order.deaths >= _TRIES:
            self._orders.pop(order.topic, None)
            return Status("failed")
        return Status("working", order.progress)

    def most_urgent(self) -> Order | None:
        now = monotonic()
        self._orders = {
            topic: order
            for topic, order in self._orders.items()
            if now - order.asked < _PATIENCE and order.job not in self._answers
        }
        wanted = filter(self.is_open, self._orders.values())
        return max(wanted, key=lambda order: order.urgency, default=None)

    def fulfil(self, order: Order, answer: object) -> None:
        self._answers[order.job] = answer
        if len(self._answers) > _REMEMBERED:
            self._answers.popitem(last=False)

    def note_death(self) -> None:
        """The searcher has died. A job that keeps killing it fails."""
        if order := self.most_urgent():
            order.deaths += 1
