"""`watch`: check the file again on every save."""

from lesson62.checker import kit
from lesson62.checker.run.launch import Launcher
from lesson62.checker.show import screen, terminal
from lesson62.checker.show.hints import HINTS, hint_text, unfinished_todo
from lesson62.checker.show.keys import keyboard
from lesson62.checker.student_file import StudentFile
from lesson62.checker.words import visible

POLL_SECONDS = 0.03
POLLS_BEFORE_GONE = 15  # some editors delete the file, then write it anew


def watch(launcher: Launcher, exercise: str | None, file: str | None) -> int:
    """Poll the content: file events miss saves under WSL2, and an edit can keep the size and time."""
    work = StudentFile(launcher, exercise, file)
    previous = None if work.is_own_file else work.read()
    checked, report, missed = None, None, 0
    levels: dict[int, int] = {}  # the last hint given for each TODO

    def show(text: str) -> None:
        clear = "\x1b[H\x1b[2J" if terminal.takes_codes() else ""
        print(
            f"{clear}{text}\n\nWatching {visible(work.path)}. Press h for a hint, or Ctrl-C to stop.\n",
            flush=True,
        )

    try:
        with keyboard() as next_key:
            while True:
                kit.require_in_place()
                try:
                    content, missed = work.read(), 0
                except (kit.KitError, OSError) as problem:
                    content, missed = None, missed + 1
                    if missed == POLLS_BEFORE_GONE:
                        checked = report = None
                        show(visible(str(problem)))
                # After two equal reads, the save is over.
                if content is not None and content == previous != checked:
                    checked, report = content, work.check(content)
                    show(screen.render(report))
                previous = content
                if next_key(POLL_SECONDS).lower() == "h" and report:
                    todo = unfinished_todo(report)
                    levels[todo] = min(levels.get(todo, 0) + 1, HINTS)
                    print(f"{hint_text(report, levels[todo])}\n", flush=True)
    except KeyboardInterrupt:
        return 0
