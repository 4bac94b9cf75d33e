"""Mounts the table of routes inside the browser, for the services that need no second device."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import parse_qsl

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from reefloch.protocol.fields import first_fault
from reefloch.protocol.route import Caller, File, Route
from reefloch.protocol.routes import PARAMETERS, ROUTES
from reefloch.tables.refusal import Refusal


async def answer(services: Mapping[str, object], path: str, body: bytes | None) -> str:
    """Returns the text that a server would answer with for a path under api/, or raises its Refusal."""
    address, _, query = path.partition("?")
    line = f"{'GET' if body is None else 'POST'} /api/{address}"
    for route in ROUTES:
        found = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.line), line)
        if found and (handler := route.handler_in(services)):
            given = {**route.query, **dict(parse_qsl(query)), **found.groupdict(), "body": body}
            answer = await route.call(handler, _validated(route, given), Caller())
            return answer.text if isinstance(answer, File) else to_json(answer).decode()
    raise Refusal("no_such_table")


@cache
def _adapter(parameter: str) -> TypeAdapter[Any]:
    return TypeAdapter(PARAMETERS[parameter])


def _validated(route: Route, given: Mapping[str, Any]) -> dict[str, Any]:
    def read(name: str) -> Any:
        if name != "body":
            return _adapter(name).validate_python(given[name])
        return given[name] if route.body is bytes else TypeAdapter(route.body).validate_json(given[name])

    try:
        return {name: read(name) for name in route.parameters}
    except ValidationError as error:
        code, details = first_fault(error.errors())
        raise Refusal(code, **details) from None
