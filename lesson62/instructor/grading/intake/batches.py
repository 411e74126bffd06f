"""Group a download's entries by their top-level names, and merge the downloads that lie inside it."""

from lesson62.instructor.grading.intake import entries
from lesson62.instructor.grading.intake.entries import Entry, Unopened, Unpacker
from lesson62.instructor.grading.intake.names import PAPERWORK, PYTHON
from lesson62.instructor.grading.intake.sites import SITES

DEEPEST = 3  # folders and archives around a batch

Groups = dict[str, list[Entry]]  # by top-level name


def is_work(entry: Entry) -> bool:
    return len(entry.parts) > 1 or not entry.read or entry.is_archive or bool(PYTHON.search(entry.parts[0]))


def is_paperwork(entry: Entry) -> bool:
    return not is_work(entry) and bool(PAPERWORK.fullmatch(own_name(entry.parts[0])))


def by_top(found: list[Entry]) -> Groups:
    groups: Groups = {}
    for entry in found:
        groups.setdefault(entry.parts[0], []).append(entry)
    return groups


def inside(group: list[Entry]) -> list[Entry]:
    return [entry._replace(parts=entry.parts[1:]) for entry in group if entry.parts[1:]]


def is_file(group: list[Entry]) -> bool:
    return bool(group[0].read) and len(group[0].parts) == 1


def own_name(top: str) -> str:
    """Return a top-level name without the batch that it came from."""
    return top.rpartition("/")[2]


def lifted(folder: str, inner: Groups) -> Groups:
    """Make top-level groups of a folder's contents. Their names keep the whole path."""
    return {
        f"{folder}/{name}": [entry._replace(parts=(f"{folder}/{name}", *entry.parts[1:])) for entry in group]
        for name, group in inner.items()
    }


def _is_named_by_a_site(top: str, group: list[Entry]) -> bool:
    sites = [read for site, read in SITES.items() if site != "canvas" or is_file(group)]
    return any(read([own_name(top)], ()) for read in sites)


def _contents(group: list[Entry], unpacker: Unpacker) -> list[Entry]:
    if not (is_file(group) and group[0].is_archive):
        return inside(group)
    archive = group[0]
    try:
        # A class needs more than a student's limit.
        if archive.on_disk and archive.path.lower().endswith(".zip"):
            return entries.in_zip(archive.on_disk)
        return inside(unpacker.members_of(archive))
    except Unopened:
        return []


def merged(groups: Groups, depth: int = 0, shared: Unpacker | None = None) -> Groups:
    """Replace each folder or archive that holds a site's download by its contents.

    What a site has named is one student's, and is never opened here: nobody can hand in another's work.
    """
    found: Groups = {}
    for top, group in groups.items():
        may_be_a_batch = depth < DEEPEST and not _is_named_by_a_site(top, group)
        unpacker = shared or Unpacker()
        contents = _contents(group, unpacker) if may_be_a_batch else []
        inner = merged(by_top(contents), depth + 1, unpacker)
        work = {
            name: files for name, files in inner.items() if not (files[0].is_junk or is_paperwork(files[0]))
        }
        named = sum(_is_named_by_a_site(name, files) for name, files in work.items())
        found |= lifted(top, inner) if 2 * named >= len(work) > 0 else {top: group}
    return found
