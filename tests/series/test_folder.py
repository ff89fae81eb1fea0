import itertools

import pytest

from dramaloom.errors import InputError, StoppedError
from dramaloom.series import folder as storage
from dramaloom.series.folder import Folder


def saved_until(root, monkeypatch, writes):
    """Replace one file and add another, on a disk that is full after so many writes."""
    first = Folder(root)
    first.save({"a.txt": "old"})
    count, write = itertools.count(), storage.write_whole

    def filling(path, content):
        if next(count) >= writes:
            raise StoppedError("No space left on device")
        write(path, content)

    with monkeypatch.context() as patch, pytest.raises(StoppedError):
        patch.setattr(storage, "write_whole", filling)
        first.save({"a.txt": "new", "b.txt": "new"})


@pytest.mark.parametrize("writes", range(5))
def test_a_save_that_breaks_off_lands_whole_or_not_at_all(tmp_path, monkeypatch, writes):
    saved_until(tmp_path, monkeypatch, writes)
    folder = Folder(tmp_path)
    assert (folder.text("a.txt"), folder.text("b.txt")) == (
        ("new", "new") if writes else ("old", None)
    )
    assert folder.is_generated("a.txt")
    assert [path.read_text() for path in folder.versions("a.txt")] == ["old"] * bool(writes)


def test_finishing_a_broken_save_spares_an_edit_made_since(tmp_path, monkeypatch):
    saved_until(tmp_path, monkeypatch, 1)
    (tmp_path / "a.txt").write_text("mine")
    folder = Folder(tmp_path)
    assert (folder.text("a.txt"), folder.is_generated("a.txt")) == ("mine", False)


def test_a_journal_cannot_write_outside_its_series(tmp_path):
    private = tmp_path / "series/.dramaloom"
    private.mkdir(parents=True)
    (private / "journal.json").write_text('[["../outside.txt", "", "text", true]]')
    with pytest.raises(InputError, match="damaged"):
        Folder(tmp_path / "series")
    assert not (tmp_path / "outside.txt").exists()


def test_a_second_run_is_refused(tmp_path):
    with Folder(tmp_path).exclusive(), pytest.raises(InputError, match="in use"):
        Folder(tmp_path).exclusive().__enter__()
