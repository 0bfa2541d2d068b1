"""Runs the server."""

import socket

import uvicorn
from starlette.types import ASGIApp


def serve(server: ASGIApp, listener: socket.socket) -> None:
    """Run until interrupted."""
    config = uvicorn.Config(
        server,
        # The default loop on Windows stops listening if a client gives up while it connects:
        # https://github.com/python/cpython/issues/93821
        loop="asyncio:SelectorEventLoop",
        log_level="warning",
        ws="none",
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
