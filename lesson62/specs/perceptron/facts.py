"""The lesson's facts in words, read from the recording. Hints, advice and the skeleton say ${name}."""

import itertools
import unicodedata
from typing import Any

from lesson62.checker.explain.values import show
from lesson62.checker.judge.recording import Recording
from lesson62.specs.perceptron import AND_REAL, FIRST_EPOCH, WEIGHTS_EXAMPLE, XOR_REAL
from lesson62.specs.perceptron.lines import cells, lines_of, numbers

CORNERS = [(0, 0), (0, 1), (1, 0), (1, 1)]
GATES = {"---+": "AND", "-+++": "OR", "+++-": "NAND", "+---": "NOR", "-++-": "XOR", "+--+": "XNOR"}
ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth", 10: "tenth", 20: "twentieth"}


def gate_name(constants: dict[str, Any], which: str) -> str:
    signs = "".join("+" if y > 0 else "-" for y in constants[f"Y_{which}"])
    return GATES.get(signs, "") if list(map(tuple, constants[f"X_{which}"])) == CORNERS else ""


def _start(w: Any, b: float) -> str:
    return f"w = {show(list(w))} and b = {show(b)}" if any([*w, b]) else "the weights and the bias at zero"


def _boundary(w: Any, _: float) -> str:
    if w[1]:
        return "Solved for x1, its slope is -w[0] / w[1] and its intercept is -b / w[1]."
    if w[0]:
        return "w[1] ends at zero, so it is the vertical line x0 = -b / w[0]."
    return "Both weights end at zero, so it cannot be solved for x0 or x1."


def _shown(epochs: list[int], last: int) -> str:
    if len(epochs) == last:
        return "every epoch"
    first = sum(epoch == number for number, epoch in enumerate(epochs, 1))
    opening = {0: [], 1: ["epoch 1"]}.get(first, [f"epochs 1 to {first}"])
    for step in (10, *range(2, last)):
        if epochs[first:] == [n for n in range(first + 1, last + 1) if n % step == 0] != []:
            return " and ".join([*opening, f"every {ORDINALS.get(step, f'multiple of {step}')}"])
    if len(epochs) - first > 6 or not epochs:
        return "the epochs that expected_output.txt shows"
    return ", ".join([*opening, *(f"epoch {epoch}" for epoch in epochs[first:])])


def _gap_example(epochs: list[int]) -> str:
    for shown, following in itertools.pairwise(epochs):
        if following > shown + 1:
            gap = f"{shown + 1} to {following - 1}"
            return f"after epoch {shown} comes one summary line for epochs {gap}, then epoch {following}."
    return "expected_output.txt shows where any summary line goes."


def _characters(transcript: str) -> str:
    special = [
        char
        for char in dict.fromkeys(transcript)
        if not char.isascii() and unicodedata.category(char) != "Lo"
    ]
    return (
        "\n".join(f"    {char}  {unicodedata.name(char, '').lower()}" for char in special[:12])
        or "    (none)"
    )


def facts(recording: Recording) -> dict[str, str]:
    constants, (first, second) = (
        recording.constants,
        (recording.answers[c.code] for c in (AND_REAL, XOR_REAL)),
    )
    epochs = [int(numbers(line)[0]) for line in lines_of(recording, second.printed, "title")]
    weights = recording.answers[WEIGHTS_EXAMPLE.code].printed
    symbols = {
        float(guess) == label: symbol
        for answer, labels in ((first, constants["Y_AND"]), (second, constants["Y_XOR"]))
        for line in lines_of(recording, answer.printed, "classification")
        for (_, guess, symbol), label in zip(cells(line), labels)
    }
    return {
        "and_gate": gate_name(constants, "AND") or "first",
        "xor_gate": gate_name(constants, "XOR") or "second",
        "and_start": _start(*first.notes["start"]),
        "xor_start": _start(*second.notes["start"]),
        "starts": repr([first.notes["start"], second.notes["start"]]),
        "and_boundary": _boundary(*first.notes["end"]),
        "xor_boundary": _boundary(*second.notes["end"]),
        "shown": _shown(epochs, second.value),
        "gap_example": _gap_example(epochs),
        "first_epoch": show(recording.answers[FIRST_EPOCH.code].value),
        "weights_example": weights,
        "decimals": str(max([0, *(len(number.partition(".")[2]) for number in numbers(weights))])),
        "tick": symbols.get(True) or '"right"',
        "cross": symbols.get(False) or '"wrong"',
        "characters": _characters(recording.transcript),
    }
