"""The static site's host: the Python of its two Web Workers. page/site/ has their JavaScript."""
