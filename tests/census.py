"""Count what each rule says on the samples and the mutants, so that one that earns nothing can be deleted.

Run `.venv/bin/python -m tests.census`. A rule "speaks" where its finding is in the message, and is "alone"
where no other rule's is.
"""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import yaml

from lesson62.checker import kit
from lesson62.checker.explain import rules
from lesson62.checker.explain.todo_faults import failure_of
from lesson62.checker.judge.verdict import Status, judge
from lesson62.checker.run.program import Program
from tests import mutate, support


def sources():
    for path in sorted(support.ROOT.glob("tests/golden/samples/*/*.yml")):
        sample = yaml.safe_load(path.read_bytes())
        yield sample.get("exercise") or kit.CORE, support.sample_source(sample)
    for name in support.SHIPPED:
        yield from ((name, source) for _, _, source in mutate.mutants(name))


def speakers(name, source):
    """Return the names of the rules whose findings the first failed TODO gets, or None if none has failed."""
    recording = support.recording(name)
    verdict = judge(Program(source, recording.exercise, support.launcher()), recording)
    failed = [
        todo
        for todo, status in verdict.statuses.items()
        if status is Status.FAILED and todo is not verdict.fails_only_in_script
    ]
    if not failed or failed[0] in verdict.failed_beside_stand_ins:
        return None
    _, findings = rules.diagnose(failure_of(verdict, failed[0], verdict.program, verdict.seen[failed[0]]))
    return [finding.rule for finding in findings]


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as pool:
        results = [names for names in pool.map(lambda pair: speakers(*pair), sources()) if names]
    speaks, alone = (
        Counter(name for names in results for name in names),
        Counter(n[0] for n in results if len(n) == 1),
    )
    print(f"{len(results)} failures\n\n| Rule | Speaks | Alone |\n|---|--:|--:|")
    for name in [rule.__name__ for rule in rules.RULES] + [""]:
        print(f"| {name or '(none: only the difference)'} | {speaks[name]} | {alone[name]} |")
