"""Changing a YAML file that a person keeps, without losing their comments and layout."""

from difflib import SequenceMatcher


def merged(theirs: str, before: str, after: str) -> str:
    """Make in `theirs` the changes that lead from `before` to `after`.

    `before` is their content as Dramaloom would write it. The caller checks the result, because
    lines that they laid out differently cannot be told apart from their neighbours.
    """
    own, old, new = theirs.splitlines(), before.splitlines(), after.splitlines()
    bare = [line.partition(" #")[0].rstrip() for line in own]
    places = {
        block.a + step: block.b + step
        for block in SequenceMatcher(None, old, bare).get_matching_blocks()
        for step in range(block.size)
    }
    changes = SequenceMatcher(None, old, new).get_opcodes()
    for kind, start, end, first, last in reversed(changes):
        if kind != "equal":
            gone = [places[index] for index in range(start, end) if index in places]
            following = (places[index] for index in range(end, len(old)) if index in places)
            place = gone[0] if gone else next(following, len(own))
            remarks = "".join(own[index][len(bare[index]) :] for index in gone)
            added = new[first:last] or [""] * bool(remarks)
            for index in reversed(gone):
                del own[index]
            own[place:place] = [*added[:-1], *(line + remarks for line in added[-1:])]
    return "".join(line + ("\r\n" if "\r\n" in theirs else "\n") for line in own)
