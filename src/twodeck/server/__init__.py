"""The local host: HTTP, its guard, and the process that searches."""
