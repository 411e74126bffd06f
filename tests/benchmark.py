"""Time each command beside a plain `python | diff`, in one run. --large adds big classes."""

import gzip
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

from lesson62.checker import kit
from tests import sites
from tests.support import (
    NAMES,
    ROOT,
    copy_checkout,
    edited,
    inside,
    reference,
    samples,
    second,
    skeleton,
    write,
)

# As on a student's machine: bytecode is cached and output is buffered.
ENV = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "MAKE"))}
MAKE, COMMAND = f"make -s PYTHON={sys.executable}", f"{sys.executable} -m lesson62"
PLAIN_DIFF = f"{sys.executable} {{}} | diff - expected_output.txt"
# A plain diff would wait for these for ever. Endless files have a row of their own.
ENDLESS = {
    path.stem
    for path in ROOT.glob("tests/golden/samples/*/*.yml")
    if re.search(b"time limit|too much output", path.read_bytes())
}
FAULTS = [source for name, source, score in samples() if score < 7 and name not in ENDLESS]
random.Random(62).shuffle(FAULTS)


def once(command):
    shutil.rmtree("out", ignore_errors=True)
    Path("out.zip").unlink(missing_ok=True)
    start = time.perf_counter()
    process = subprocess.run(
        command, shell=True, env=ENV, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    if process.returncode == 2 and not command.startswith("make"):
        sys.exit(f"This failed: {command}")
    return time.perf_counter() - start


def row(label, *commands, rounds=15):
    """Print medians. The commands take turns, after one round to warm the caches."""
    results = [[command and once(command) for command in commands] for _ in range(rounds + (rounds > 1))]
    cells = [f"{statistics.median(runs) * 1000:,.0f}" if runs[0] else "" for runs in zip(*results[-rounds:])]
    print(f"| {label} | {' | '.join(cells)} |", flush=True)


def write_class(size, endless=0):
    shutil.rmtree("class", ignore_errors=True)
    for n in range(size):
        source = FAULTS[n // 2 % len(FAULTS)] if n % 2 else second()
        source = inside("dot", "while True: pass") if n < endless else source
        write(Path(f"class/s{n}.py"), f"{source}\nSTUDENT = {n}\n")


def watch_delay():
    file = write(Path("watched.py"), skeleton())
    delays = []
    with subprocess.Popen(
        f"exec {MAKE} watch FILE={file}",
        shell=True,
        env=ENV,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as watcher:
        for source in FAULTS[:21]:
            start = time.perf_counter()
            while b"Watching" not in watcher.stdout.readline():
                pass
            delays.append(time.perf_counter() - start)
            write(file, source)
        watcher.terminate()
    return statistics.median(delays[1:]) * 1000, max(delays[1:]) * 1000


def playground_delay(separable):
    """Time the server's answer while one of 100 points is dragged."""
    draw = random.Random(62)
    points = [[draw.uniform(-1, 2), draw.uniform(-1, 2)] for _ in range(100)]
    points = [[x, y, 1 if (x + y > 1 if separable else draw.random() < 0.5) else -1] for x, y in points]
    command = f"exec {COMMAND} play {write(Path('played.py'), second())} --no-browser"
    delays = []
    with subprocess.Popen(command, shell=True, env=ENV, stdout=subprocess.PIPE, text=True) as server:
        address, _, token = server.stdout.readline().split()[-1].partition("?token=")
        headers = {"Content-Type": "application/json", "X-Token": token}
        for _ in range(21):
            points[0][0] += 0.001
            body = json.dumps({"points": points, "rate": 0.1, "w": [0, 0], "b": 0, "epoch": 1}).encode()
            request = urllib.request.Request(f"{address}train", body, headers)
            start = time.perf_counter()
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
                assert json.load(response)["counts"]
            delays.append(time.perf_counter() - start)
        server.terminate()
    return statistics.median(delays[1:]) * 1000, max(delays[1:]) * 1000


def main():
    padding = "".join(
        f"def helper_{n}(w, b):\n    return [wj * {n} + b for wj in w]\n\n\n" for n in range(1200)
    )
    failing = edited("            b += ALPHA * Y[i]\n", "")
    files = {
        "passing": second(),
        "failing in training": failing,
        "failing in text": edited("–", "-"),
        "failing, found by small edits": edited("score += w[j] * x[j]", "score += w[j] ** 2 * x[j]"),
        "unstarted": skeleton(),
        "passing, 70 kB": padding + second(),
        "failing, 70 kB": padding + failing,
    }
    print("| Milliseconds | make | command | plain |\n|---|--:|--:|--:|")
    for label, source in files.items():
        write(Path("p.py"), source)
        row(f"test, {label}", f"{MAKE} test FILE=p.py", f"{COMMAND} test p.py", PLAIN_DIFF.format("p.py"))
    write(Path("p.py"), failing)
    for name in ("diff", "hint", "debug"):
        row(name, f"{MAKE} {name} FILE=p.py", f"{COMMAND} {name} p.py", PLAIN_DIFF.format("p.py"))
    row("demo", f"{MAKE} demo", f"{COMMAND} demo", PLAIN_DIFF.format("solutions/perceptron.py"))
    for name in NAMES[1:]:
        file = kit.reference_file(name)
        commands = f"{MAKE} test EX={name} FILE={file}", f"{COMMAND} test {file} --exercise {name}"
        row(f"test, {name}", *commands, f"{sys.executable} {file}", rounds=5)
    write(Path("p.py"), inside("criterion", "return 0", reference("digits")))
    row(
        "test, digits, failing",
        f"{MAKE} test EX=digits FILE=p.py",
        f"{COMMAND} test p.py --exercise digits",
        "",
        rounds=5,
    )
    write(Path("p.py"), reference())
    row("plot", f"{MAKE} plot FILE=p.py", f"{COMMAND} plot p.py", "", rounds=3)
    edit = "sed -i 's/Dataset/Datasets/' solutions/perceptron.py"
    row("golden, after a one-word edit", f"{edit}; {MAKE} golden", f"{edit}; {COMMAND} golden", "", rounds=3)
    write(Path("solutions/perceptron.py"), reference())
    row("golden --all", f"{MAKE} golden FLAGS=--all", f"{COMMAND} golden --all", "", rounds=1)
    Path("lesson62/specs/perceptron/earlier.json").unlink()
    if shutil.which("npm"):
        row("site", f"{MAKE} site DIR=out", f"{COMMAND} site out", "", rounds=3)
    row("handout", f"{MAKE} handout DIR=out", f"{COMMAND} init out", "", rounds=3)
    row("gradescope", f"{MAKE} gradescope OUT=out.zip", f"{COMMAND} gradescope out.zip", "", rounds=3)

    loop = f"ls class/*.py | xargs -P {os.cpu_count()} -I F sh -c '{PLAIN_DIFF.format('F')}'"
    grade = f"{COMMAND} grade class --out out"
    write_class(100)
    row("grade 100", f"{MAKE} grade SRC=class OUT=out", grade, loop, rounds=3)
    write_class(100, endless=4)
    row("grade 100, 4 of them endless", "", grade, "", rounds=3)
    peaks = {"test": peak_megabytes(f"{COMMAND} test p.py")}
    for size in (1000, 10_000) if "--large" in sys.argv else ():
        write_class(size)
        start = time.perf_counter()
        peaks[f"grade {size:,}"] = peak_megabytes(grade)
        print(f"| grade {size:,} | | {(time.perf_counter() - start) * 1000:,.0f} | |", flush=True)
    delays = {
        "watch, from a save to its result": watch_delay(),
        "play, a change at 100 separable points": playground_delay(separable=True),
        "play, a change at 100 random points": playground_delay(separable=False),
    }
    print()
    for label, (median, slowest) in delays.items():
        print(f"{label}: median {median:.0f} ms, slowest {slowest:.0f} ms")
    print("Peak memory of the largest process:", ", ".join(f"{k} {v:.0f} MB" for k, v in peaks.items()))


def browser_edition():
    """Print the site's size, how soon each part can be used, and a warm check's time, in Chromium."""
    from playwright.sync_api import sync_playwright

    folder = Path("served").resolve()
    with sites.served(folder) as address, sync_playwright() as playwright:
        size = sum(len(gzip.compress(path.read_bytes())) for path in folder.rglob("*") if path.is_file())
        print(f"site: {size / 1e6:.1f} MB compressed")
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        page.goto(address)
        for label, selector in {"lesson and editor": ".cm-content", "first result": "#todos li"}.items():
            page.wait_for_selector(selector)
            print(f"site, {label}: {(time.perf_counter() - start) * 1000:,.0f} ms")
        check = sites.checker_in(page, folder, address)
        for label, source in {"passing": second(), "failing": edited("b += ALPHA * Y[i]", "pass")}.items():
            times = []
            for number in range(16):
                start = time.perf_counter()
                check(f"{source}# {number}")
                times.append(time.perf_counter() - start)
            print(f"site, a warm check, {label}: {statistics.median(times[1:]) * 1000:.0f} ms")


def peak_megabytes(command):
    """Measure from a small process: a child's peak starts at the size of its parent."""
    shutil.rmtree("out", ignore_errors=True)
    code = (
        "import os, sys, resource as r; os.system(sys.argv[1]); "
        "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    )
    report = subprocess.check_output(
        [sys.executable, "-S", "-c", code, f"{command} >/dev/null 2>&1"], env=ENV
    )
    return int(report) / 1024


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(copy_checkout(Path(scratch, "kit"), NAMES))
        main()
        if shutil.which("npm") and shutil.which("chromium"):
            browser_edition()
