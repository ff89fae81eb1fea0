"""Directors' decisions: they stand through reruns, guide later shots, and make the figures."""

import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dramaloom
from dramaloom.api.views.diffs import text_diff, word_diff
from dramaloom.cli import main
from dramaloom.series.decisions import guidance_from, honoured
from dramaloom.series.folder import ChangedMeanwhileError
from dramaloom.series.series import Series, as_yaml
from dramaloom.storyboard.edits import with_repairs
from tests.seasons import files_of
from tests.studio.harbour import BROKEN, CUT, MENDED


def description(root, episode=2, shot=1):
    return Series(root).shots(episode)[shot - 1].description


def examine_again(root, options):
    path = root / "episodes/002/shots.yaml"
    path.write_text(f"# seen by hand\n{path.read_text()}")
    dramaloom.make(root, **options)


def test_an_accepted_proposal_is_made_once_and_costs_no_further_call(series, options):
    (proposal,) = dramaloom.repairs(series)
    assert (proposal.verdict, proposal.repair.source.quote) == (None, CUT)
    assert description(series) == BROKEN
    dramaloom.decide(series, "accepted", proposal.id)
    assert not any(one.stale or one.proposals for one in dramaloom.status(series).episodes)
    examine_again(series, options)
    assert description(series) == MENDED
    assert [(one.id, one.verdict) for one in dramaloom.repairs(series)] == [
        (proposal.id, "accepted")
    ]


@pytest.mark.parametrize("verdict", ["rejected", "unsafe"])
def test_a_refused_repair_is_not_proposed_again_in_other_words(series, options, model, verdict):
    dramaloom.decide(series, verdict, "2.1")
    answer = model.handler

    def reworded(request):
        given = answer(request)
        for mend in (given or {}).get("mends", []):
            mend |= {"new": "gauze-wrapped", "state": "Gauze covers the left hand"}
        return given

    model.handler, asked = reworded, len(model.requests)
    examine_again(series, options | {"model": "another"})
    assert any("bare left hand" in request.prompt for request in model.requests[asked:])
    assert description(series) == BROKEN
    assert [one.verdict for one in dramaloom.repairs(series)] == [verdict]


def test_a_decision_can_be_changed(series):
    for verdict, text in [("accepted", MENDED), ("unsafe", BROKEN), ("accepted", MENDED)]:
        dramaloom.decide(series, verdict, "2.1")
        assert description(series) == text
    assert [one.verdict for one in Series(series).review().shots] == ["accepted"]


def test_a_rerun_only_suggests_for_a_decided_shot_and_follows_a_renumbering(series):
    (proposal,) = dramaloom.repairs(series)
    dramaloom.decide(series, "rejected", proposal.id)
    shot, decisions = Series(series).shots(2)[0], Series(series).review().shots
    made = proposal.repair.model_copy(update={"status": "applied"})
    other = made.model_copy(
        update={
            "dimension": "atmosphere",
            "state": "Snow",
            "after": BROKEN.replace("spray", "snow"),
        }
    )
    moved = shot.model_copy(update={"number": 7, "repairs": []})
    (kept,) = honoured(decisions, [moved], [with_repairs(moved, [made, other])])
    assert kept.description == BROKEN
    assert [(one.state, one.status) for one in kept.repairs] == [("Snow", "suggested")]

    # A new shot of the same line inherits the refusal, and is otherwise mended as usual.
    text = f"At dusk, {BROKEN}"
    new = moved.model_copy(update={"description": text})
    both = [
        one.model_copy(update={"before": text, "after": f"At dusk, {one.after}"})
        for one in (made, other)
    ]
    (kept,) = honoured(decisions, [new], [with_repairs(new, both)])
    assert kept.description == text.replace("spray", "snow")


def test_an_edit_stands_and_guides_later_shots_but_not_earlier_ones(series, options, model):
    dramaloom.edit_shot(series, 2, 2, "Bram in silhouette against the water.", note="Hide his face")
    model.requests.clear()
    dramaloom.redo(series, 3, shots=True, **options)
    assert any("Hide his face" in request.prompt for request in model.requests)
    assert description(series, 2, 2) == "Bram in silhouette against the water."
    assert guidance_from(Series(series).review().shots, 1) == []


def test_a_ruling_leaves_a_generated_list_free_to_follow_its_script(series):
    name, opened = "episodes/002/shots.yaml", Series(series)
    opened.folder.save({name: as_yaml(opened.shots(2))})
    dramaloom.decide(series, "accepted", "2.1")
    assert Series(series).folder.is_generated(name)
    dramaloom.edit_shot(series, 2, 1, "Ida lets go of the rail.")
    assert not Series(series).folder.is_generated(name)


def test_the_five_figures(series):
    assert dramaloom.figures(series).acceptance.of == 0
    dramaloom.decide(series, "accepted", "1.1", "1.2", "2.1")
    dramaloom.edit_shot(series, 2, 2, "Bram turns away.")
    dramaloom.decide(series, "accepted", "2.2")
    found = dramaloom.figures(series)
    shares = (found.acceptance, found.acceptance_without_memory, found.injection, found.unsafe)
    assert [(one.count, one.of) for one in shares] == [(3, 4), (2, 4), (1, 5), (0, 1)]
    assert found.locality == pytest.approx(1 / 14)
    dramaloom.decide(series, "unsafe", "2.1")
    found = dramaloom.figures(series)
    assert (found.acceptance.count, found.unsafe.count) == (2, 1)


def test_refusals_change_nothing(series):
    dramaloom.lock(series, 2)
    before = files_of(series)
    for verdict, target, cause in [
        ("accepted", "2.1", "locked"),
        ("accepted", "2.9", "no shot 9"),
        ("accepted", "9.1", "no episode 9"),
        ("accepted", "beef", "no repair beef"),
        ("unsafe", "1.1", "no repair to call unsafe"),
        ("liked", "1.1", "must be accepted"),
    ]:
        with pytest.raises(dramaloom.InputError, match=cause):
            dramaloom.decide(series, verdict, target)
    with pytest.raises(ChangedMeanwhileError):
        dramaloom.edit_shot(series, 1, 1, "Cora smiles.", seen="What another tab has replaced.")
    assert files_of(series) == before


def test_review_on_the_command_line(series, monkeypatch, capsys):
    def review(*arguments):
        monkeypatch.setattr(sys, "argv", ["dramaloom", "review", str(series), *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        assert stop.value.code == 0
        return capsys.readouterr().out

    assert f"after: {MENDED}" in review()
    found = json.loads(review("--accept", "all", "--edit", "1.1", "Cora smiles.", "--json"))
    assert (found["repairs"], found["figures"]["acceptance"]) == ([], {"count": 1, "of": 2})
    assert (description(series), description(series, 1)) == (MENDED, "Cora smiles.")


def test_a_script_is_saved_only_over_the_version_that_was_opened(series):
    text, version = dramaloom.open_script(series, 2)
    newer = dramaloom.save_script(series, 2, text.replace("grips", "kicks"), version)
    with pytest.raises(ChangedMeanwhileError):
        dramaloom.save_script(series, 2, text.replace("grips", "paints"), version)
    with pytest.raises(dramaloom.InputError, match="no action or dialogue"):
        dramaloom.save_script(series, 2, "", newer)
    assert dramaloom.open_script(series, 2) == (text.replace("grips", "kicks"), newer)


@given(*[st.text("ab c\n,许记")] * 2)
def test_a_difference_holds_both_texts(before, after):
    for runs in (word_diff(before, after), text_diff(before, after)):
        assert "".join(text for kind, text in runs if kind != "ins") == before
        assert "".join(text for kind, text in runs if kind != "del") == after
