"""The student's file as an ordinary module, in which stand-ins and probes can take the place of names."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.machinery import SourceFileLoader
from types import CodeType, MethodType, ModuleType
from typing import Any

from lesson62.checker.run.steps import StandIn

Function = Callable[..., Any]


@cache
def compile_helper(source: str) -> CodeType:
    return compile(source, "<checker>", "exec")


@cache
def compile_part(source: str, line: int, filename: str) -> CodeType:
    """Compile the student's whole file, or the part of it that starts at a line."""
    return compile("\n" * (line - 1) + source, filename, "exec")


@cache
def load_probes(path: str) -> dict[str, Any]:
    """A process has one student module, and the probes belong to it."""
    probes: dict[str, Any] = {"argument_reader": argument_reader}
    if path:
        exec(SourceFileLoader("probes", path).get_code("probes") or "", probes)
    return probes


@cache
def compile_case(code: str) -> tuple[CodeType | None, CodeType]:
    """Return a case's statements and its final expression. A "; " may also lie inside a string."""
    parts = code.split("; ")
    for count in range(len(parts) - 1, 0, -1):
        with suppress(SyntaxError):
            statements, expression = "; ".join(parts[:count]), "; ".join(parts[count:])
            return compile_helper(statements), compile(expression, "<case>", "eval")
    return None, compile(code, "<case>", "eval")


def divert_the_debugger(source: str, enter: Function) -> None:
    """Have breakpoint() and pdb's set_trace() call a function of ours."""
    sys.breakpointhook = enter
    if "set_trace" in source:
        import pdb  # in a browser, each job has its own copy of a module

        pdb.set_trace = enter


def redirected(own: object, target: Function) -> Any:
    """Return an object that has all the attributes of `own`, and calls `target`."""

    class Redirected:
        __call__ = staticmethod(target)

        def __get__(self, instance: object, owner: object = None) -> object:
            return self if instance is None else MethodType(self, instance)

        def __getattribute__(self, name: str) -> Any:
            return getattr(own, name)

        def __setattr__(self, name: str, value: object) -> None:
            setattr(own, name, value)

    return Redirected()


def argument_reader(own: Any, wanted: tuple[str, ...]) -> Callable[..., tuple[Any, ...]]:
    """Return a function that picks the wanted arguments out of a call written for `own`.

    The student's parameters may be renamed, reordered, or more than were asked for.
    """
    own = getattr(own, "__wrapped__", own)
    names = own.__code__.co_varnames[: own.__code__.co_argcount] if hasattr(own, "__code__") else ()
    defaults = dict(zip(reversed(names), reversed(getattr(own, "__defaults__", None) or ())))
    names = names if len(names) >= len(wanted) else wanted
    picked = wanted if set(wanted) <= set(names) else names[: len(wanted)]

    def read(*args: Any, **named: Any) -> tuple[Any, ...]:
        if len(args) == len(wanted) and picked == names[: len(args)]:
            return args
        given = {**defaults, **dict(zip(names, args)), **named}
        return tuple([given[name] for name in picked if name in given])

    return read


def standing_in(own: object, right: Any) -> Any:
    if not (callable(own) and hasattr(right, "__code__") and right.__code__.co_argcount):
        return right
    read = argument_reader(own, right.__code__.co_varnames[: right.__code__.co_argcount])
    return redirected(own, lambda *args, **named: right(*read(*args, **named)))


class StudentModule:
    def __init__(self, name: str, file: str, probes: str, stand_ins: dict[str, StandIn]) -> None:
        self.module = sys.modules[name] = ModuleType(name)
        self.module.__file__ = file
        self.scope = vars(self.module)
        self.probes = load_probes(probes)
        self.probes["student"] = self.module
        self.wrappers: dict[str, Function] = self.probes.get("WRAPPERS", {})
        self.stand_ins = {}
        for replaced, (setup, expression) in stand_ins.items():
            private = {"__name__": "stand_in", "__file__": file}
            exec(compile_helper(setup), private)
            self.stand_ins[replaced] = eval(expression, {**self.probes, **private})
        self.placed: dict[str, object] = {}
        self.replace_names()  # the file may never define them

    def load(self, code: CodeType) -> None:
        try:
            exec(code, self.scope)
        finally:
            self.replace_names()

    def find(self, dotted: str) -> tuple[object, str]:
        """Return the module or class that should hold a name, and the name there."""
        owner, _, name = dotted.rpartition(".")
        return self.scope.get(owner) if owner else self.module, name

    def replace_names(self) -> None:
        for dotted in {*self.stand_ins, *self.wrappers}:
            owner, name = self.find(dotted)
            own = value = getattr(owner, name, None)
            if owner is None or (dotted in self.placed and self.placed[dotted] is own):
                continue
            if dotted in self.stand_ins:
                value = standing_in(own, self.stand_ins[dotted])
            if dotted in self.wrappers and callable(value):
                value = redirected(value, self.wrappers[dotted](value))
            if value is not own:
                setattr(owner, name, value)
                self.placed[dotted] = value

    def survey(self, constants: list[str], functions: list[str]) -> tuple[dict[str, object], list[str]]:
        """Return the constants' values, and the functions that are missing."""
        missing = [name for name in functions if not callable(getattr(*self.find(name), None))]
        return {name: self.scope[name] for name in constants if name in self.scope}, missing

    def evaluate(self, code: str) -> object:
        statements, expression = compile_case(code)
        scope = {**self.scope, **self.probes, "__survey__": self.survey}
        if statements:
            exec(statements, scope)
        return eval(expression, scope)
