"""The C API, through ctypes, and the protocol's requests and replies."""

import ctypes
import json
import math
import numbers
import sys
from collections.abc import Iterable, Mapping
from ctypes import c_bool, c_char_p, c_size_t, c_uint32, c_uint64, c_void_p
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from .ids import Id
from .records import Args, Diagnostic, Error, _args

_FUNCTIONS: dict[str, list[Any]] = {  # Each one's result, then its parameters.
    "version": [c_char_p],
    "shipped_rulesets": [c_void_p],
    "value_json": [c_char_p, c_void_p],
    "error_code": [c_char_p],
    "error_message": [c_char_p],
    "error_diagnostics": [c_void_p],
    "error_args": [c_void_p],
    "load_ruleset_json": [c_uint32, c_char_p],
    "ruleset_json": [c_char_p, c_uint32, c_char_p],
    "free_ruleset": [c_bool, c_uint32],
    "new_world": [c_uint32, c_uint32, c_uint64, c_bool],
    "open_replay": [c_uint32, c_char_p],
    "world_ruleset": [c_uint32, c_uint32],
    "json": [c_char_p, c_uint32, c_char_p],
    "set_column": [c_bool, c_uint32, c_char_p, c_void_p, c_void_p, c_size_t],
    "reload": [c_void_p, c_uint32, c_uint32],
    "free_world": [c_bool, c_uint32],
}


def _open_library() -> ctypes.CDLL:
    folder = Path(__file__).parent / "lib"
    name = {"win32": "entente.dll", "darwin": "libentente.dylib"}.get(sys.platform, "libentente.so")
    try:
        # Once these are loaded, the system does not look for them elsewhere.
        for dependency in sorted(folder.glob("*.so.*")):
            ctypes.CDLL(str(dependency))
        library = ctypes.CDLL(str(folder / name))
    except OSError as error:
        raise ImportError(f"cannot load Entente's shared library: {error}") from None
    for function, (result, *parameters) in _FUNCTIONS.items():
        getattr(library, f"entente_{function}").restype = result
        getattr(library, f"entente_{function}").argtypes = parameters
    return library


c = _open_library()


class EntenteError(Exception):
    """A refused call, which has changed nothing."""

    def __init__(self, code: str, message: str, diagnostics: Iterable[Diagnostic] = (), details: Args | None = None,
                 text: str | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        """A stable key, such as `truce` or the name of the step that vetoed."""
        self.message = message
        """The cause, in English."""
        self.diagnostics = list(diagnostics)
        """Every mistake found, when files were read."""
        self.details = details or {}
        """For a refusal of diplomacy, what its wording names."""
        self.text = text or message
        """The cause, for a player."""

    def __str__(self) -> str:
        return self.message


def parsed(value: int) -> Any:
    """What a pointer to an `entente_value` holds."""
    return json.loads(c.entente_value_json(value))


def checked(result: Any) -> Any:
    """Raises this thread's error if the call that gave `result` failed."""
    if result:
        return result
    code, message = c.entente_error_code().decode(), c.entente_error_message().decode()
    diagnostics, details = parsed(c.entente_error_diagnostics()), parsed(c.entente_error_args())
    raise EntenteError(code, message, map(Diagnostic._read, diagnostics), _args(details))


def wide(number: int | None, name: str) -> str | None:
    """A key or a seed, which JSON's numbers cannot hold."""
    if number is None:
        return None
    if not hasattr(number, "__index__") or not 0 <= number < 2**64:
        raise EntenteError("bad_argument", f"'{name}' must be a whole number from 0 to 2^64 - 1")
    return str(int(number))


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, (str, bool)):
        return value
    if isinstance(value, Id):
        return {value.kind: [value.index, value.generation]}
    if isinstance(value, numbers.Real):
        if not math.isfinite(value):
            raise EntenteError("not_finite", f"a number must be finite, and not {value}")
        return float(value)
    if is_dataclass(value):
        return {each.name.rstrip("_"): _plain(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, Mapping):
        return {name: _plain(each) for name, each in value.items()}
    if hasattr(value, "tolist"):  # NumPy's arrays and booleans.
        return _plain(value.tolist())
    if isinstance(value, Iterable) and not isinstance(value, (bytes, set, frozenset)):  # A set has no fixed order.
        return [_plain(each) for each in value]
    raise EntenteError("wrong_type", f"Entente cannot be given a {type(value).__name__}")


def request(command: str, arguments: Mapping[str, Any]) -> bytes:
    return json.dumps({**_plain(arguments), "command": command}).encode()


def result(reply: bytes | None) -> Any:
    answer = json.loads(checked(reply))
    if "error" in answer:
        error = Error._read(answer["error"])
        raise EntenteError(error.code, error.message, error.diagnostics, error.args, error.text)
    return answer["result"]
