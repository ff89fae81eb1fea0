import asyncio

import pytest

from dramaloom.llm.question import Traits
from dramaloom.story.fact import Reading
from dramaloom.story.presets import Presets
from dramaloom.writing.checking import check_episode
from dramaloom.writing.mending import Desk
from dramaloom.writing.notes import plain_findings
from dramaloom.writing.overview import overview
from dramaloom.writing.reading import read_episode
from tests.doubles import ScriptedAsker
from tests.seasons import episode_of, fountain, note_fact, season_of

SINKS, OPENS = "The compass sinks off the jetty.", "Ida waits. She opens the compass again."
FAULT = {
    "line": "2.1",
    "other_line": "1.1",
    "why": "It sank.",
    "category": "resource_state",
    "words": "She opens the compass again.",
    "fix": "Ida waits. She reads the stars.",
}
NOTHING = {"faults": []}


def story():
    season = season_of({1: fountain(SINKS, "Bram: Gone."), 2: fountain(OPENS, "Ida: North.")})
    note_fact(season, "1.1", "compass", "holder", "nobody: it sank")
    return season


def checked(season, fault, number=2, context=16_000, **handlers):
    asker = ScriptedAsker({"check": lambda _: {"faults": [fault]}} | handlers, Traits(context))
    return asyncio.run(check_episode(asker, season, number)), asker


def test_a_finding_quotes_both_places_from_the_script():
    [finding], _ = checked(story(), FAULT)
    assert (finding.episode, finding.quote) == (2, "She opens the compass again.")
    assert (finding.conflicts_with.episode, finding.conflicts_with.quote) == (1, SINKS)


def test_invented_words_and_lines_are_never_quoted():
    [finding], _ = checked(story(), FAULT | {"words": "She grabs a sextant.", "other_line": "1.99"})
    assert (finding.quote, finding.conflicts_with) == (OPENS, None)


def test_a_fix_loses_its_cue_and_a_useless_one_is_dropped():
    [finding], _ = checked(story(), FAULT | {"line": "2.2", "fix": "[2.2] IDA: South."})
    assert finding.fix == "South."
    assert checked(story(), FAULT | {"fix": "TBD"})[0][0].fix == ""


@pytest.mark.parametrize("is_fault", [True, False])
def test_in_a_small_context_a_far_fact_is_shown_and_a_finding_gets_a_second_look(is_fault):
    filler = {n: fountain(*(f"Cora counts gull {n} {i}." for i in range(40))) for n in range(2, 40)}
    season = season_of({1: fountain(SINKS), **filler, 40: fountain(OPENS)})
    note_fact(season, "1.1", "compass", "holder", "nobody: it sank")
    verdict = {"verdicts": [{"is_fault": is_fault}]}
    found, asker = checked(
        season, FAULT | {"line": "40.1"}, 40, 1400, second_look=lambda _: verdict
    )
    assert SINKS in asker.asked("check")[0].prompt
    assert SINKS in asker.asked("second_look")[0].prompt
    assert len(found) == is_fault


def test_an_episode_longer_than_the_context_is_read_and_checked_whole():
    season = season_of({1: fountain(*(f"Cora counts gull number {i}." for i in range(300)))})
    asker = ScriptedAsker({"check": lambda _: NOTHING}, Traits(1400))
    asyncio.run(read_episode(asker, season, 1))
    asyncio.run(check_episode(asker, season, 1))
    for task in ("read", "check"):
        labels = {label for question in asker.asked(task) for label in question.choices["line"]}
        assert len(labels) == 300


def mended(recheck):
    asker = ScriptedAsker(
        {
            "check": lambda q: {"faults": [FAULT] if episode_of(q) == 2 else []},
            "recheck": recheck,
            "second_look": lambda _: {"verdicts": [{"is_fault": True}]},
        }
    )
    desk = Desk(asker, story())

    async def work():
        await desk.read([2])
        await desk.check([1, 2])
        await desk.mend(lambda finding: True)

    asyncio.run(work())
    return desk, asker


def test_a_mend_changes_one_line_which_is_then_read_and_checked_again():
    desk, asker = mended(lambda _: NOTHING)
    assert [line.text for line in desk.season.lines[2]] == [FAULT["fix"], "North."]
    assert [mend.before for mend in desk.mends[2]] == [OPENS]
    assert [q.choices["line"] for q in asker.asked("reread") + asker.asked("recheck")] == [
        ["2.1"]
    ] * 2
    assert desk.findings[2] == []
    assert all(fact.source.quote != OPENS for fact in desk.season.ledger.of_episode(2))


def test_mending_stops_after_two_rounds_and_leaves_the_finding_open():
    tries = iter(range(9))
    desk, _ = mended(lambda _: {"faults": [FAULT | {"fix": f"Try {next(tries)}."}]})
    assert len(desk.mends[2]) == 2
    assert [finding.quote for finding in desk.findings[2]] == ["Try 0."]


def test_the_checks_without_a_model():
    speech = [
        "Bram: The tide turns at nine, and not before.",
        "Ida: Then we row against it.",
        "They push the boat out together into the dark.",
    ]
    season = season_of(
        {
            1: fountain(*speech, "Bram: Row.", "Bram: Harder."),
            2: fountain(
                "Gulls wheel over the water and settle on the rail.", "Bran: " + "on " * 60
            ),
            3: fountain("Dawn.", "Rain.", "Wind.", *speech),
        }
    )
    found = {(f.category, f.episode, f.severity) for f in plain_findings(season, Presets(), None)}
    assert found == {
        ("length", 2, "note"),
        ("pacing", 2, "note"),
        ("name_spelling", 2, "note"),
        ("repetition", 3, "error"),
    }


def test_an_abandoned_setup_is_an_error_only_once_the_season_is_written():
    season = season_of({n: fountain(f"Ida hides logbook {n}.") for n in range(1, 5)})
    note_fact(season, "1.1", "logbook", "setup", "hidden until the inquest")
    asker = ScriptedAsker({"loose_ends": lambda _: {"rulings": [{"ruling": "abandoned"}]}})
    assert asyncio.run(overview(asker, season, complete=False)) == []
    [finding] = asyncio.run(overview(asker, season, complete=True))
    assert (finding.category, finding.quote) == ("setup_payoff", "Ida hides logbook 1.")
    note_fact(season, "3.1", "logbook", "payoff", "read aloud")
    assert asyncio.run(overview(asker, season, complete=True)) == []


def test_a_recurring_mechanism_is_noted_with_a_replacement_beat():
    season = season_of({n: fountain(f"Turn {n}.") for n in (1, 2, 3)})
    for number, method in ((1, "bluff"), (2, "steal"), (3, "bluff")):
        pattern = {"cause": "debt", "method": method, "outcome": "backfire", "response": "commit"}
        season.put_reading(
            number, Reading(lines=[], pattern=pattern, turn=season.lines[number][0].id)
        )
    asker = ScriptedAsker({"replacement_beats": lambda _: {"advice": ["Let her wager it."]}})
    [note] = asyncio.run(overview(asker, season, complete=True))
    assert (note.episode, note.conflicts_with.episode, note.message) == (3, 1, "Let her wager it.")
