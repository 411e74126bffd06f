"""Model-written, model-labelled variations on tests/second/perceptron.py, as (old, new) edits."""

TOP = "N_POINTS = 4\n"
DOT = "    score = b\n"
TRAIN = "    wrong = 0\n"
AND_CALL = "w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)"
XOR_CALL = "weights, bias, _updates = train_one_epoch(weights, bias, X_XOR, Y_XOR)"
LAST = '\\n")\n    main()\n'
RECONFIGURE = '    sys.stdout.reconfigure(encoding="utf-8", newline="\\n")\n'


def at_top(code):
    return TOP, f"{code}\n{TOP}"


def in_dot(code):
    return DOT, "".join(f"    {line}\n" for line in code.split("\n")) + DOT


def at_end(code):
    return LAST, f"{LAST}{code}\n"


def printing_through(write):
    return at_top(
        f"import os\ndef print(*a, end='\\n'):\n    text = ' '.join(map(str, a)) + end\n    {write}"
    )


CORRECT = {
    "plain": (),
    "no reconfigure": (RECONFIGURE, ""),
    "exit after main": at_end("    exit()"),
    "sys.exit outside the guard": at_end("sys.exit(0)"),
    "os._exit after a flush": at_end("    sys.stdout.flush(); import os; os._exit(0)"),
    "copies w, and callers rely on it": (TRAIN, "    w = list(w)\n" + TRAIN, "w[:], b", "w, b"),
    "callers rely on w changing in place": ("w, b, wrong = train", "_, b, wrong = train"),
    "tuples throughout": (
        *(TRAIN, "    w = list(w)\n" + TRAIN, "return w, b, wrong", "return tuple(w), b, wrong"),
        *("w, b = [0.0, 0.0], 0.0", "w, b = (0, 0), 0"),
    ),
    "a named tuple": (
        *at_top("from collections import namedtuple\nResult = namedtuple('Result', 'w b wrong')"),
        *("return w, b, wrong", "return Result(w, b, wrong)"),
        *(AND_CALL, "r = train_one_epoch(w, b, X_AND, Y_AND); w, b, wrong = r.w, r.b, r.wrong"),
    ),
    "keyword arguments": ("(w, b, X_AND, Y_AND)", "(Y=Y_AND, X=X_AND, b=b, w=w)"),
    "an extra default parameter": (
        "(w, b, X, Y):",
        "(w, b, X=X_AND, Y=Y_AND, *, rate=ALPHA):",
        "(w, b, X_AND, Y_AND)",
        "(w, b)",
    ),
    "the trainer under an alias": (
        "def run_and():",
        "def run_and(step=train_one_epoch):",
        "wrong = train_one_epoch(w",
        "wrong = step(w",
    ),
    "lists for data": ("(w, b, X_AND, Y_AND)", "(w, b, [list(x) for x in X_AND], list(Y_AND))"),
    "a dataclass and annotations": (
        *("import sys\n", "from __future__ import annotations\nimport sys, dataclasses\n"),
        *at_top("@dataclasses.dataclass\nclass State:\n    b: float = 0.0\nLIMIT: int = 5"),
    ),
    "a cached sign": ("def sign(", "import functools\n@functools.cache\ndef sign("),
    "a global counter": (*at_top("shown = 0"), "    shown = 0\n    for", "    global shown\n    for"),
    "fsum": (
        *at_top("import math"),
        "    return score\n",
        "    return math.fsum([w[0] * x[0], w[1] * x[1], b])\n",
    ),
    "half the error": ("b += ALPHA * Y[i]", "b += ALPHA * ((Y[i] + Y[i]) / 2)"),
    "stops when the weights stop": ("if wrong == 0:", "if (saved_w, saved_b) == (w, b):"),
    "counts crosses": (
        "2 mistakes",
        "{sum(predict(old_w, old_b, x) != y for x, y in zip(X_XOR, Y_XOR))} mistakes",
    ),
    "tidies negative zero": ("{-bias / weights[0]:.4f}", "{(0 - bias) / weights[0] + 0.0:.4f}"),
    "locals at the top level": at_top("RATE = 1\nTEXT = '{RATE}'.format(**locals())\nNAMES = dir()"),
    "any mutable sequence": (
        *at_top("from collections import deque"),
        "w, b = [0.0, 0.0]",
        "w, b = deque([0.0, 0.0])",
        "w[:], b",
        "list(w), b",
        "w, b, wrong = train",
        "_, b, wrong = train",
    ),
    "stderr": in_dot("print('debug', file=sys.stderr)"),
    "os.write": printing_through("os.write(1, text.encode())"),
    "stdout.buffer": printing_through("sys.stdout.buffer.write(text.encode())"),
    "__stdout__": printing_through("sys.__stdout__.write(text)"),
    "/dev/stdout": printing_through("with open('/dev/stdout', 'a', encoding='utf-8') as f: f.write(text)"),
    "its own stream": (
        *printing_through("OUT.write(text)"),
        "N_FEATURES = 2\n",
        "N_FEATURES = 2\nOUT = open(1, 'w', encoding='utf-8')\n",
    ),
    "rewrapped stdout": at_top(
        "import io\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')"
    ),
    "detached stdout": (
        *at_top("import codecs\nsys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())"),
        RECONFIGURE,
        "",
    ),
    "logging": (
        *printing_through("logging.getLogger('out').warning('%s', text)"),
        "N_FEATURES = 2\n",
        "N_FEATURES = 2\nimport logging\nh = logging.StreamHandler(sys.stdout)\nh.terminator = ''\n"
        "logging.getLogger('out').addHandler(h)\n",
    ),
    "a thread pool": (
        *at_top("from concurrent.futures import ThreadPoolExecutor\nPOOL = ThreadPoolExecutor(2)"),
        *(
            "= train_one_epoch(w, b, X_AND, Y_AND)",
            "= POOL.submit(train_one_epoch, w, b, X_AND, Y_AND).result()",
        ),
    ),
    "argparse in the guard": (RECONFIGURE, "    import argparse; argparse.ArgumentParser().parse_args()\n"),
    "a run that returns its weights": ('epoch, "epochs.")\n', 'epoch, "epochs.")\n    return w, b\n'),
}

# name: (the TODO to blame, the score, a pattern for the cause, the edits)
FAULTY = {
    "dot changes w": (1, 6, "in place", ("score += w[j] * x[j]", "w[j] *= x[j]; score += w[j]")),
    "dot prints its result": (1, 6, "must return it", ("    return score\n", "    print(score)\n")),
    "dot returns nothing": (1, 6, "returns nothing", ("    return score\n", "")),
    "dot rounds": (1, 6, "rounded", ("    return score\n", "    return round(score, 4)\n")),
    "dot rounds finely": (1, 6, "round", ("    return score\n", "    return round(score, 14)\n")),
    "dot returns a string": (1, 6, "a string", ("    return score\n", "    return str(score)\n")),
    "dot returns a generator": (1, 6, "generator", ("    return score\n", "    yield score\n")),
    "dot multiplies lists": (1, 6, "whole list", ("w[j] * x[j]", "w * x")),
    "dot overruns": (
        1,
        6,
        "IndexError",
        ("range(N_FEATURES):\n        score", "range(N_POINTS):\n        score"),
    ),
    "dot loops over a number": (
        1,
        6,
        "use range",
        ("range(N_FEATURES):\n        score", "N_FEATURES:\n        score"),
    ),
    "train does not zip": (
        4,
        6,
        "with zip",
        ("for i in range(N_POINTS):\n        if", "for i, y in X, Y:\n        if"),
    ),
    "weights in one pair of braces": (
        5,
        6,
        "braces of its own",
        ("{w[0]:.4f}, {w[1]:.4f}", "{w[0]:.4f, w[1]:.4f}"),
    ),
    "weights end in a newline": (5, 6, r"0\.5000\\n", ('{b:.4f}", end="")', '{b:.4f}")')),
    "dot ignores x": (1, 6, "ignores its argument x", ("w[j] * x[j]", "w[j]")),
    "dot has no total": (1, 6, "before it has a value", (DOT, "")),
    "dot lost a parameter": (1, 6, "def line", ("def dot(w, b, x):\n", "def dot(w, x):\n    b = 0\n")),
    "dot is redefined": (1, 6, "defined twice", ("def sign(", "def dot(w, b, x):\n    pass\ndef sign(")),
    "sign returns text": (2, 6, "a string", ("return 1.0", "return '+1'")),
    "sign divides": (2, 6, "divides by zero", ("return 1.0", "return val / abs(val)")),
    "sign has a tolerance": (2, 6, "tolerance", ("val < 0", "val < -1e-12")),
    "sign is only pass": (
        2,
        6,
        "not started",
        ("    if val < 0:\n        return -1.0\n    return 1.0", "    ..."),
    ),
    "predict swaps arguments": (3, 6, "their order", ("score = dot(w, b, x)", "score = dot(w, x, b)")),
    "predict hides sign": (3, 6, "same name", ("return sign(score)", "sign = sign(score); return sign")),
    "predict does not call": (3, 6, "function", ("score = dot(w, b, x)", "score = dot")),
    "predict recurses": (3, 6, "calls itself", ("score = dot(w, b, x)", "score = predict(w, b, x)")),
    "predict is a table": (3, 6, "any input", ("return sign(score)", "return dict(zip(X_AND, Y_AND))[x]")),
    "train returns in another order": (
        4,
        4,
        "wrong order",
        (
            "return w, b, wrong",
            "return wrong, w, b",
            "w, b, wrong = t",
            "wrong, w, b = t",
            "weights, bias, _updates = t",
            "_, weights, bias = t",
        ),
    ),
    "train returns only the count": (4, 6, "3 values", ("return w, b, wrong", "return wrong")),
    "train uses i for j": (4, 6, "index", ("X[i][j]", "X[j][i]")),
    "train is a little off": (4, 6, r"b should be.*point 1", ("b += ALPHA * Y[i]", "b += 3 * ALPHA * Y[i]")),
    "train skips point 3": (4, 6, "point 3", ("!= Y[i]:", "!= Y[i] and i != 2:")),
    "train has its own rate": (4, 6, "ALPHA", (TRAIN, "    ALPHA = 0.5\n" + TRAIN)),
    "train keeps a global count": (
        4,
        6,
        "starts at 0 on every call",
        (*at_top("wrong = 0"), TRAIN, "    global wrong\n"),
    ),
    "train searches for the label": (4, 6, "by position", ("!= Y[i]:", "!= Y[X.index(X[i])]:")),
    "train appends": (
        4,
        6,
        "2 items",
        (
            "w[j] += ALPHA * Y[i] * X[i][j]",
            "w.append(0.0) if j else 0",
            "range(N_FEATURES):\n        score",
            "range(2):\n        score",
        ),
    ),
    "train shuffles": (
        4,
        6,
        "in order",
        (
            *at_top("import random"),
            "for i in range(N_POINTS):\n        if",
            "for i in random.Random(1).sample(range(4), 4):\n        if",
        ),
    ),
    "train repeats until right": (
        4,
        6,
        "one pass",
        (
            "    for i in range(N_POINTS):\n        if",
            "    for i in [*range(N_POINTS)] * MAX_EPOCHS:\n        if",
        ),
    ),
    "train rounds finely": (4, 6, "round", ("b += ALPHA * Y[i]", "b = round(b + ALPHA * Y[i], 15)")),
    "a faulty copying trainer": (
        4,
        6,
        "bias is never",
        (TRAIN, "    w = list(w)\n" + TRAIN, "w[:], b", "w, b", "            b += ALPHA * Y[i]\n", ""),
    ),
    "a faulty in-place trainer": (
        4,
        6,
        "bias is never",
        ("w, b, wrong = train", "_, b, wrong = train", "            b += ALPHA * Y[i]\n", ""),
    ),
    "weights returned": (
        5,
        6,
        "not return it",
        ('print("w = {"', 'return ("w = {"', '{b:.4f}", end="")', '{b:.4f}")'),
    ),
    "weights on stderr": (5, 6, "not stderr", ('{b:.4f}", end=""', '{b:.4f}", end="", file=sys.stderr')),
    "bias pasted": (5, 6, "ignores its argument b", ('f"{b:.4f}", end', '"0.0000", end')),
    "weights with two decimals": (5, 6, "4 decimal places", ('f"{b:.4f}", end', 'f"{b:.2f}", end')),
    "weights without the f": (5, 6, "f before", ('f"{b:.4f}", end', '"{b:.4f}", end')),
    "weights end in a space": (5, 6, "trailing space", ('f"{b:.4f}", end=""', 'f"{b:.4f}", end=" "')),
    "weights lack a comma": (5, 6, "comma", ('"}, b = "', '"} b = "')),
    "weights keep the placeholder": (
        5,
        6,
        "Delete the raise",
        ('f"{b:.4f}", end="")', 'f"{b:.4f}", end="")\n    raise NotImplementedError'),
    ),
    "None printed": (
        6,
        5,
        "returns nothing",
        (
            'print("Before: ", end="")\n    print_weights(old_w, old_b)',
            'print("Before: ", end="")\n    print(print_weights(old_w, old_b), end="")',
        ),
    ),
    "weights before their label": (
        6,
        5,
        "outside print",
        (
            'print("Before: ", end="")\n    print_weights(old_w, old_b)',
            'print("Before:", print_weights(old_w, old_b), end="")',
        ),
    ),
    "lines run together": (6, 5, "newline is missing", ('"\\nAfter:  "', '"After:  "')),
    "line broken": (6, 5, "extra newline", ('"Before: ", end=""', '"Before: "')),
    "blank line missing": (6, 5, "blank line is missing", ('===")\n    print()\n', '===")\n')),
    "blank line extra": (6, 5, "extra blank line", ('Rounds ==="', 'Rounds ===\\n"')),
    "line missing": (6, 5, "line is missing", ('    print("Equation: w0*x0 + w1*x1 + b = 0")\n', "")),
    "line extra": (
        6,
        6,
        "extra line",
        ("        if wrong == 0:", "        print('mistakes:', wrong)\n        if wrong == 0:"),
    ),
    "main's blank line": (6, 6, "blank line", ('epoch, "epochs.")', 'epoch, "epochs.\\n")')),
    "case": (6, 5, "case", ("Training Rounds", "Training rounds")),
    "spelling": (6, 5, "spelling", ("Classifier", "Clasifier")),
    "full stop": (6, 6, "full stop", ('"epochs."', '"epochs"')),
    "short rule": (6, 5, "missing", ('"--- Epoch"', '"-- Epoch"')),
    "ASCII arrow": (6, 5, "RIGHTWARDS ARROW", ("→", "->")),
    "alpha in letters": (6, 5, "GREEK SMALL LETTER ALPHA", ("α", "alpha")),
    "no-break space": (6, 5, "NO-BREAK SPACE", ("Learning rate", "Learning\u00a0rate")),
    "zero-width space": (6, 5, "ZERO WIDTH SPACE", ("Dataset:", "Dataset\u200b:")),
    "variation selector": (6, 5, "VARIATION SELECTOR", ('"✓"', '"✓\ufe0f"')),
    "full-width colon": (6, 5, "FULLWIDTH COLON", ("Dataset:", "Dataset：")),
    "tab": (6, 5, "TAB", ("After:  ", "After:\\t")),
    "colour": (6, 5, "escape code", ('"✓"', '"\\x1b[32m✓"')),
    "plus missing": (6, 5, "plus sign", ("guess:+.0f", "guess:.0f")),
    "float coordinates": (6, 5, "whole number", ("{int(X_AND[i][0])}", "{X_AND[i][0]}")),
    "format d on a float": (6, 5, "integer", ("guess:+.0f", "guess:+d")),
    "marks swapped": (6, 5, "marks are swapped", ("guess == Y[i]", "guess != Y[i]")),
    "labels for predictions": (6, 5, "true label", ("{guess:+.0f}", "{Y[i]:+.0f}")),
    "old weights classified": (
        6,
        5,
        "after this epoch",
        ("predict(w, b, X_AND[i])", "predict(old_w, old_b, X_AND[i])"),
    ),
    "aliased": (6, 6, "alias", ("w[:], b", "w, b")),
    "Before printed late": (6, 6, "before you call", ("block(epoch, saved_w, saved_b", "block(epoch, w, b")),
    "After printed early": (
        6,
        6,
        "old weights",
        ("saved_b, w, b, Y_AND", "saved_b, saved_w, saved_b, Y_AND"),
    ),
    "bias discarded": (6, 6, "returned", ("w, b, wrong = train", "w, _, wrong = train")),
    "reset in the loop": (
        6,
        6,
        "reset",
        ("        epoch += 1\n", "        epoch += 1\n        w, b = [0.0, 0.0], 0.0\n"),
    ),
    "trains twice": (6, 6, "twice", (AND_CALL, f"{AND_CALL}; {AND_CALL}")),
    "converged every epoch": (
        6,
        6,
        "under the if",
        (
            "        if wrong == 0:",
            "        print('All points correctly classified — converged!')\n        if wrong == 0:",
        ),
    ),
    "Before and After swapped": (
        6,
        6,
        "are swapped",
        ("saved_w, saved_b, w, b, Y_AND", "w, b, saved_w, saved_b, Y_AND"),
    ),
    "judges the wrong point": (
        4,
        6,
        "its own prediction",
        ("predict(w, b, X[i]) != Y[i]", "predict(w, b, X[0]) != Y[i]"),
    ),
    "no break": (6, 6, "does not stop", ("            break\n", "")),
    "break always": (6, 6, "stops too early", ("            break\n", "        break\n")),
    "stops on four ticks": (
        6,
        6,
        "stops too early",
        ("if wrong == 0:", "if all(predict(w, b, x) == y for x, y in zip(X_AND, Y_AND)):"),
    ),
    "last block skipped": (6, 6, "before you", ("        block(epoch,", "        if wrong: block(epoch,")),
    "count off by one": (6, 6, "off by one", ('in", epoch,', 'in", epoch - 1,')),
    "slope unsigned": (6, 6, "minus sign", ("{-w[0] / w[1]:.4f}", "{w[0] / w[1]:.4f}")),
    "slope and intercept swapped": (
        6,
        6,
        "swapped",
        ("{-w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}", "{b / w[1]:.4f} * x0 + {w[0] / w[1]:.4f}"),
    ),
    "boundary pasted": (
        6,
        6,
        "hard-coded",
        ("{-w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}", "-2.0000 * x0 + 2.0000"),
    ),
    "rounded between epochs": (6, 6, "round", (AND_CALL, f"{AND_CALL}; b = round(b, 4)")),
    "tuple weights": (6, 6, "tuple cannot be changed", ("w, b = [0.0, 0.0], 0.0", "w, b = (0.0, 0.0), 0.0")),
    "half-written run": (6, 6, "stops too early", ("    epoch = 0\n", "    return\n")),
    "exit in a run": (6, 6, "exit", ('epoch, "epochs.")', 'epoch, "epochs.")\n    exit()')),
    "wrong labels": (7, 6, "wrong labels", ("bias, X_XOR, Y_XOR", "bias, X_XOR, Y_AND")),
    "wrong marks": (7, 6, "this gate's label", ("weights, bias, Y_XOR", "weights, bias, Y_AND")),
    "wrong title": (7, 6, '"XOR"', ('start("XOR"', 'start("AND"')),
    "warm start": (7, 6, "afresh", ("weights, bias = [0.0, 0.0], 0.0", "weights, bias = [0.2, 0.1], -0.2")),
    "shared weights": (
        7,
        6,
        "afresh",
        (
            *at_top("W = [0.0, 0.0]"),
            "w, b = [0.0, 0.0]",
            "w, b = W",
            "weights, bias = [0.0, 0.0]",
            "weights, bias = W",
        ),
    ),
    "99 epochs": (7, 6, "99 of 100", ("range(1, MAX_EPOCHS + 1)", "range(1, MAX_EPOCHS)")),
    "101 epochs": (7, 6, "101 times", ("MAX_EPOCHS + 1", "MAX_EPOCHS + 2")),
    "every epoch shown": (7, 6, "hidden", ("n < 6 or n % 10 == 0", "True")),
    "epoch 5 hidden": (7, 6, "1 to 5", ("n < 6", "n < 5")),
    "tenths off by one": (7, 6, "every tenth", ("n % 10 == 0", "n % 10 == 1")),
    "no summaries": (7, 6, "summary line is missing", ("n - shown > 1", "False")),
    "summaries everywhere": (7, 6, "too early", ("n - shown > 1", "n > 1")),
    "summary range": (7, 6, "range is wrong", ("{n - 1}", "{n}")),
    "summary counts updates": (7, 6, "✗ marks", ("2 mistakes", "{_updates} mistakes")),
    "ellipsis": (7, 6, "HORIZONTAL ELLIPSIS", ("  ... (", "  … (")),
    "stale Before": (
        7,
        6,
        "stale",
        (
            "        old_w, old_b = list(weights), bias\n",
            "",
            "    shown = 0\n",
            "    shown, old_w, old_b = 0, [0.0, 0.0], 0.0\n",
            "            shown = n\n",
            "            shown, old_w, old_b = n, list(weights), bias\n",
        ),
    ),
    "negative zero": (7, 6, "negative zero", ("{-bias / weights[0]:.4f}", "{(0 - bias) / weights[0]:.4f}")),
    "vertical line pasted": (7, 6, "hard-coded", ("{-bias / weights[0]:.4f}", "0.0000")),
    "no final newline": (
        7,
        6,
        "final newline",
        ('dataset is not linearly separable.")', 'dataset is not linearly separable.", end="")'),
    ),
    "print at import": (0, 6, "top level", ("def run_and", "print(dot([1, 2], 0, (1, 1)))\ndef run_and")),
    "main unguarded": (0, 6, "top level", ('if __name__ == "__main__":', "if True:")),
    "main not called": (0, 6, "Nothing calls main", (LAST, '\\n")\n')),
    "main lost its blank line": (0, 6, "blank line", ("    run_and()\n    print()\n", "    run_and()\n")),
    "runs swapped": (
        0,
        6,
        r"main\(\)",
        ("    run_and()\n    print()\n    run_xor()", "    run_xor()\n    print()\n    run_and()"),
    ),
    "input at the end": (0, 6, "input", at_end("    input()")),
    "failing exit": (0, 6, "exit", at_end("    sys.exit(1)")),
    "print at exit": (0, 6, "extra line", at_top("import atexit; atexit.register(print, 'bye')")),
    "exit before main": (0, 0, "exits", ("def main():", "exit()\ndef main():")),
    "ALPHA changed in main": (
        0,
        6,
        "given code",
        ("def main():\n", "def main():\n    global ALPHA\n    ALPHA = 0.5\n"),
    ),
    "a def below the guard": (
        0,
        6,
        "defined too late",
        ("def equation(", "def show(", *at_end("def equation(w, b):\n    show(w, b)")),
    ),
    "numpy": (0, 0, "standard library", at_top("import numpy")),
    "pytest, although it is installed": (0, 0, "standard library", at_top("import pytest")),
    "ALPHA changed": (0, 6, "constant ALPHA", ("ALPHA = 0.1", "ALPHA = 1")),
    "labels changed": (0, 6, "constant Y_XOR", ("Y_XOR = (-1.0, 1.0, 1.0, -1.0)", "Y_XOR = (0, 1, 1, 0)")),
    "constant deleted": (0, 6, "N_POINTS is missing", (TOP, "")),
    "indentation": (0, 0, "indentation", (DOT, " " + DOT)),
    "tabs and spaces": (0, 0, "tabs", ("        return -1.0\n", "        val = 0\n\treturn -1.0\n")),
    "curly quotes": (0, 0, "QUOTATION MARK", ('"Dataset:"', "“Dataset:”")),
    "single equals": (0, 0, "==", ("wrong == 0", "wrong = 0")),
    "return outside": (0, 0, "indentation", ("    return score\n", "return score\n")),
}
