"""The functions with which a player asks the referee something. A search may call them a hundred thousand times."""

from __future__ import annotations

from collections.abc import Callable
from json.encoder import encode_basestring_ascii as quoted
from types import SimpleNamespace

from .converters import Model
from .values import Values
from .wire import Wire

YES, NO = b'{"value":true}\n', b'{"value":false}\n'


def bind_services(wire: Wire, values: Values) -> dict[str, SimpleNamespace]:
    return {
        service["python"]: SimpleNamespace(**{one["python"]: bind(wire, values, service, one) for one in service["functions"]})
        for service in values.services
    }


def bind(wire: Wire, values: Values, service: Model, function: Model) -> Callable[..., object]:
    title = f"{service['name']}.{function['name']}"
    names = [param["python"] for param in function["params"]]
    encoders = [values.encoder(param["type"]) for param in function["params"]]
    decode = values.decoder(function["returns"])
    start = f'{{"call":{quoted(title)},"args":['

    def call(*args: object, **named: object) -> object:
        if len(args) == 1 == len(names) and type(args[0]) is str and not named:
            wire.send_line(f"{start}{quoted(args[0])}]}}\n")
        elif len(args) <= len(names) and named.keys() == set(names[len(args) :]):
            given = [*args, *(named[name] for name in names[len(args) :])]
            wire.send({"call": title, "args": [encode(arg) for encode, arg in zip(encoders, given)]})
        else:
            raise TypeError(f"this has to be called as {function['python']}({', '.join(names)})")
        line = wire.receive_line()
        if line in (YES, NO):
            return line == YES
        reply = wire.parse(line)
        if "error" in reply:
            raise values.module.RefusedError(reply["error"])
        return decode(reply.get("value"))

    return call
