"""All that the page can ask, in plain Python. A host carries its requests to `door.App`."""
