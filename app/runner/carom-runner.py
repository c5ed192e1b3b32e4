"""Runs a user's Python function for Carom: core/sandbox/runner.h has the requests. Nothing confines the code."""

from __future__ import annotations

import ast
import ctypes
import inspect
import io
import itertools
import json
import math
import numbers
import os
import signal
import sys
import threading
import time
import traceback
from types import FrameType, ModuleType
from typing import Any, Callable, Iterable, Optional

Json = dict[str, Any]
Stop = Callable[[str, Optional[FrameType]], None]

PROCESSOR_SECONDS, CLOCK_SECONDS, MEMORY_BYTES = map(int, sys.argv[1:])
ANY_NUMBER = 99
MOST_NOTES, MOST_PRINTED, LONGEST_DETAIL = 50_000, 40, 200
FILE = "<your code>"
POSITIONS = "pos position location loc origin"


class Parts(tuple):  # type: ignore[type-arg]
    """A shape, which can be unpacked, or read by attribute or by key under any of its parts' usual names."""

    heard: Callable[[str, bool], None] | None = None
    parts: dict[str, Any] = {}

    def named(self, parts: dict[str, Any]) -> Any:
        self.parts = {**self.parts, **{name: part for names, part in parts.items() for name in names.split()}}
        return self

    def __getattr__(self, name: str) -> Any:
        if self.heard and not name.startswith("_"):
            self.heard(name, name in self.parts)
        if name not in self.parts:
            raise AttributeError(f"a shape has no part '{name}'")
        return self.parts[name]

    def __getitem__(self, key: Any) -> Any:
        return getattr(self, key) if isinstance(key, str) else super().__getitem__(key)


class Vector(Parts):
    """With the arithmetic of pygame's Vector2, but for what changes one in place."""

    def __add__(self, other: Any) -> Vector:
        return vector(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vector:
        return vector(self[0] - other[0], self[1] - other[1])

    def __mul__(self, factor: Any) -> Any:
        return self.dot(factor) if isinstance(factor, tuple) else vector(self[0] * factor, self[1] * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> Vector:
        return vector(self[0] / divisor, self[1] / divisor)

    def __neg__(self) -> Vector:
        return vector(-self[0], -self[1])

    def dot(self, other: Any) -> float:
        return float(self[0] * other[0] + self[1] * other[1])

    def cross(self, other: Any) -> float:
        return float(self[0] * other[1] - self[1] * other[0])

    def length(self) -> float:
        return math.hypot(*self)

    def length_squared(self) -> float:
        return self.dot(self)

    def distance_to(self, other: Any) -> float:
        return (self - other).length()

    def distance_squared_to(self, other: Any) -> float:
        return (self - other).length_squared()

    def normalize(self) -> Vector:
        return self / self.length()

    def copy(self) -> Vector:
        return self

    def lerp(self, other: Any, share: float) -> Vector:
        return self * (1 - share) + vector(*other) * share

    def project(self, onto: Any) -> Vector:
        return vector(*onto) * (self.dot(onto) / vector(*onto).length_squared())

    def rotate(self, degrees: float) -> Vector:
        cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return vector(self[0] * cosine - self[1] * sine, self[0] * sine + self[1] * cosine)

    def angle_to(self, other: Any) -> float:
        return math.degrees(math.atan2(other[1], other[0]) - math.atan2(self[1], self[0]))

    def reflect(self, normal: Any) -> Vector:
        unit = vector(*normal).normalize()
        return self - unit * (2 * self.dot(unit))

    magnitude, magnitude_squared, xy = length, length_squared, property(copy)


def vector(x: float, y: float) -> Any:
    made = Vector((x, y))
    made.parts = {"x": x, "y": y}
    return made


def point(x: float, y: float) -> Any:
    return vector(x, y).named({POSITIONS: vector(x, y)})


def segment(x1: float, y1: float, x2: float, y2: float) -> Any:
    ends = vector(x1, y1), vector(x2, y2)
    return Parts(ends).named({"x1 ax": x1, "y1 ay": y1, "x2 bx": x2, "y2 by": y2, "points": list(ends),
                              "a A p1 v1 start": ends[0], "b B p2 v2 end to": ends[1]})


def circle(x: float, y: float, r: float) -> Any:
    return Parts((x, y, r)).named({"x cx centerx": x, "y cy centery": y, "r R rad radius": r,
                                   "d diam diameter size": 2 * r, f"c center centre {POSITIONS}": vector(x, y)})


def rect(x: float, y: float, w: float, h: float) -> Any:
    return Parts((x, y, w, h)).named({
        "x left x1 min_x": x, "y top y1 min_y": y, "right x2 max_x": x + w, "bottom y2 max_y": y + h,
        "w width": w, "h height": h, "cx centerx": x + w / 2, "cy centery": y + h / 2,
        "hw half_width": w / 2, "hh half_height": h / 2, "half extents": vector(w / 2, h / 2), "size": vector(w, h),
        f"corner min topleft {POSITIONS}": vector(x, y), "max bottomright": vector(x + w, y + h),
        "center centre": vector(x + w / 2, y + h / 2)})


def polygon(*coordinates: float) -> Any:
    corners = [vector(x, y) for x, y in zip(coordinates[::2], coordinates[1::2])]
    return Parts(corners).named({"points vertices verts pts corners": corners, "coordinates": list(coordinates)})


def triangle(*coordinates: float) -> Any:
    shape = polygon(*coordinates).named(dict(zip("x1 y1 x2 y2 x3 y3".split(), coordinates)))
    return shape.named(dict(zip(("a A p1 v1", "b B p2 v2", "c C p3 v3"), shape)))


MAKERS: dict[str, Callable[..., Any]] = {
    make.__name__: make for make in (point, segment, circle, rect, triangle, polygon)}


def numbers_in(value: Any) -> list[float]:
    """One for a finite number, two for a point or a vector, and otherwise none."""
    if isinstance(value, dict):
        value = value.get("x"), value.get("y")
    elif hasattr(value, "x") and hasattr(value, "y") and not isinstance(value, tuple):
        value = value.x, value.y
    parts = list(value) if isinstance(value, (tuple, list)) and len(value) == 2 else [value]
    usable = all(isinstance(part, numbers.Real) and not isinstance(part, bool) and math.isfinite(part) for part in parts)
    return [float(part) for part in parts] if usable else []


def result_of(value: Any) -> Json:
    if type(value).__module__ == "numpy":
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return {"value": value}
    if found := numbers_in(value):
        return {"value": found if len(found) == 2 else found[0]}
    return {"other": "Infinity" if value == math.inf else repr(value)[:LONGEST_DETAIL]}


def trouble_of(error: BaseException) -> Json:
    lines = [place.lineno for place in traceback.extract_tb(error.__traceback__) if place.filename == FILE]
    kind = {RecursionError: "recursion", MemoryError: "memory"}.get(type(error), "exception")
    if isinstance(error, SyntaxError):
        return {"trouble": "loading", "detail": f"{type(error).__name__}: {error.msg}",
                "line": error.lineno if error.filename == FILE else 0}
    return {"trouble": kind, "detail": f"{type(error).__name__}: {error}"[:LONGEST_DETAIL], "line": lines[-1] if lines else 0}


class Notes:
    """Follows a call line by line, and notes the variables that each line gave a value."""

    def __init__(self, source: str) -> None:
        self.taken: list[Json] = []
        self.assigned: dict[int, list[str]] = {}
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.assigned.setdefault(node.lineno, []).append(node.id)

    def add(self, line: int, name: str, value: Any) -> None:
        if len(self.taken) < MOST_NOTES:
            self.taken.append({"line": line, "name": name, "text": repr(value)[:60] if name else "", "numbers": numbers_in(value)})

    def enter(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        if frame.f_code.co_filename != FILE:
            return None
        line, names = frame.f_lineno, list(frame.f_locals)

        def step(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal line, names
            known = [name for name in names if name in frame.f_locals and name.isidentifier()]
            for name in known:
                self.add(line, name, frame.f_locals[name])
            if event == "return":
                self.add(frame.f_lineno, "return", argument)
            elif not known:
                self.add(line, "", None)
            line, names = frame.f_lineno, self.assigned.get(frame.f_lineno, [])
            return step

        return step


class Host:
    def __init__(self) -> None:
        self.module = sys.modules["audited"] = ModuleType("audited")
        self.kinds: list[str] = []
        self.owner: Any = None  # The class, where the function is a method.
        self.compiled: dict[str, Callable[..., Any]] = {}
        self.noted = Notes("")

    def load(self, request: Json) -> Json:
        self.kinds = request["kinds"]
        code = compile(request["source"], FILE, "exec", dont_inherit=True)
        self.noted = Notes(request["source"])
        exec(code, vars(self.module))
        if "function" not in request:
            return {"least": 0, "most": ANY_NUMBER}
        holder, found = None, self.module
        for name in request["function"].split("."):
            holder, found = found, getattr(found, name, None)
        if not callable(found):
            return {"trouble": "no-function", "detail": request["function"][:LONGEST_DETAIL]}
        taken = list(inspect.signature(found).parameters.values())
        if inspect.isclass(holder) and taken and taken[0].name == "self":
            self.owner, taken = holder, taken[1:]
        plain = [one for one in taken if one.kind in (one.POSITIONAL_ONLY, one.POSITIONAL_OR_KEYWORD)]
        return {"least": sum(one.default is one.empty for one in plain), "isMethod": self.owner is not None,
                "most": ANY_NUMBER if any(one.kind == one.VAR_POSITIONAL for one in taken) else len(plain)}

    def as_instance(self, shape: Parts) -> Any:
        instance = object.__new__(self.owner)
        for name, part in shape.parts.items():
            if not hasattr(self.owner, name) or inspect.ismemberdescriptor(getattr(self.owner, name)):
                try:
                    object.__setattr__(instance, name, part)
                except AttributeError:  # A class with slots has room for its own names alone.
                    pass
        return instance

    def call(self, request: Json) -> Json:
        text = request["call"]
        if text not in self.compiled:
            make = eval(f"lambda asPoint, asCircle, asRect, sqrt: lambda a, b, dx=0.0, dy=0.0: ({text}\n)", vars(self.module))
            self.compiled[text] = make(point, circle, rect, math.sqrt)
        *given, move = ([float(number) for number in part] for part in request["numbers"])
        heard: dict[str, bool] = {}
        shapes = []
        for letter, kind, values, (dx, dy) in zip("ab", self.kinds, given, ([0.0, 0.0], move or [0.0, 0.0])):
            shape = MAKERS[kind](*values)
            if move:
                shape.named({"dx vx": dx, "dy vy": dy, "v vel velocity": vector(dx, dy)})
            if request.get("watched"):
                shape.heard = lambda name, known, letter=letter: heard.update({f"{letter}.{name}": known})
            shapes.append(self.as_instance(shape) if self.owner and kind == self.kinds[0] else shape)
        sys.settrace(self.noted.enter if request.get("noted") else None)
        try:
            value = self.compiled[text](*shapes, *move)
            sys.settrace(None)
            answer = result_of(value)
        except BaseException as error:
            sys.settrace(None)
            answer = trouble_of(error)
        return {**answer, "read": [name for name in heard if heard[name]], "unknown": [name for name in heard if not heard[name]]}

    def notes(self, _request: Json) -> Json:
        taken, self.noted.taken = self.noted.taken, []
        return {"notes": taken}


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        return super().write(text[:1000]) if self.tell() < 300 * MOST_PRINTED else len(text)


class SignalledLimits:
    """The system keeps these. A signal is noticed even within a long built-in operation."""

    def __init__(self, stop: Stop) -> None:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
        for alarm in (signal.SIGPROF, signal.SIGALRM):
            signal.signal(alarm, lambda _alarm, frame: stop("timeout", frame))

    def start(self) -> None:
        signal.setitimer(signal.ITIMER_PROF, PROCESSOR_SECONDS)
        signal.setitimer(signal.ITIMER_REAL, CLOCK_SECONDS)

    def pause(self) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)


class WatchedLimits:
    """For Windows, which has no such signals. A thread looks between the code's operations."""

    class MemoryCounters(ctypes.Structure):
        _fields_ = [("head", ctypes.c_uint32 * 2), ("peak", ctypes.c_size_t), ("rest", ctypes.c_size_t * 7)]

    def __init__(self, stop: Stop, replies: io.BufferedWriter) -> None:
        self.replies = replies
        self.pause()
        threading.Thread(target=self.watch, args=(stop, threading.get_ident()), daemon=True).start()

    def start(self) -> None:
        self.deadlines = time.process_time() + PROCESSOR_SECONDS, time.monotonic() + CLOCK_SECONDS

    def pause(self) -> None:
        self.deadlines = math.inf, math.inf

    def watch(self, stop: Stop, thread: int) -> None:
        memory, this_process = self.MemoryCounters(), ctypes.c_void_p(-1)
        for tick in itertools.count(1):
            time.sleep(0.01)
            if tick % 100 == 0:  # A sign of life: see core/sandbox/runner.h.
                self.replies.write(b"\n")
                self.replies.flush()
            ctypes.windll.psapi.GetProcessMemoryInfo(this_process, ctypes.byref(memory), ctypes.sizeof(memory))
            if memory.peak > MEMORY_BYTES:
                stop("memory", sys._current_frames()[thread])
            if time.process_time() > self.deadlines[0] or time.monotonic() > self.deadlines[1]:
                stop("timeout", sys._current_frames()[thread])


def serve(requests: Iterable[bytes], replies: io.BufferedWriter) -> None:
    def say(answer: Json) -> None:
        replies.write(json.dumps(answer).encode() + b"\n")

    def stop(trouble: str, frame: FrameType | None) -> None:
        # An exception would not do, as the code may catch it.
        lines = [place.lineno for place in traceback.extract_stack(frame) if place.filename == FILE]
        say({"trouble": trouble, "line": lines[-1] if lines else 0})
        say({"printed": []})
        replies.flush()
        os._exit(0)

    limits = WatchedLimits(stop, replies) if sys.platform == "win32" else SignalledLimits(stop)
    host = Host()
    for line in requests:
        printed = sys.stdout = Printed()
        for request in json.loads(line):
            limits.start()
            try:
                say(getattr(host, request["do"])(request))
            except BaseException as error:
                say(trouble_of(error))
        limits.pause()
        say({"printed": printed.getvalue().splitlines()[:MOST_PRINTED]})
        replies.flush()


if __name__ == "__main__":
    # The code gets streams of its own, so that print() and input() cannot disturb Carom's.
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.path.append(os.getcwd())
    serve(*pipes)
