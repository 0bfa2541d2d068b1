"""Keeps a background process from outliving the one that started it."""

import multiprocessing
import os
import threading


def end_with_parent() -> None:
    """A parent that is killed cannot say so, and a search or a compile would go on for minutes."""
    threading.Thread(target=_wait_and_end, daemon=True).start()


def _wait_and_end() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
