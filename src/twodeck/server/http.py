"""Serves the page, and carries its requests to the app."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from twodeck.app.door import answer
from twodeck.app.services import Services
from twodeck.server.guard import Access, Guard

PAGE = Path(__file__).parents[1] / "page"
# Windows takes these from its registry, where they are sometimes wrong, and a browser would refuse.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


def create_server(services: Services, access: Access) -> Starlette:
    async def carry(request: Request) -> Response:
        target = f"{request.path_params['route']}?{request.url.query}"
        body = await request.body()
        reply = await run_in_threadpool(answer, services, request.method, target, body)
        download = {"Content-Disposition": f'attachment; filename="{reply.file_name}"'}
        headers = download if reply.file_name else None
        return Response(reply.content, reply.status, headers, reply.media_type)

    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    return Starlette(
        routes=[
            Route("/api/{route:path}", carry, methods=["GET", "POST"]),
            Mount("/", StaticFiles(directory=PAGE, html=True)),
        ],
        middleware=[Middleware(Guard, access=access, services=services)],
    )
