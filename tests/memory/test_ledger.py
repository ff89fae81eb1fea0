from hypothesis import given
from hypothesis import strategies as st

from dramaloom.memory.ledger import Ledger, Moment
from dramaloom.memory.names import Names
from dramaloom.story.bible import Bible, Character
from dramaloom.story.fact import Fact
from dramaloom.story.lines import Cite


def fact(episode, line, subject="compass", attribute="holder", value="Ida", scene=1, **more):
    source = Cite(episode=episode, line="x", quote="q")
    return Fact(
        subject=subject,
        attribute=attribute,
        value=value,
        source=source,
        scene=scene,
        line_number=line,
        **more,
    )


def ledger_of(facts):
    ledger = Ledger()
    for episode in dict.fromkeys(one.source.episode for one in facts):
        ledger.put(episode, [one for one in facts if one.source.episode == episode])
    return ledger


def values(ledger, subject, *moment):
    return [one.value for one in ledger.state(subject, Moment(*moment))]


@given(
    st.lists(
        st.tuples(
            st.integers(1, 6),
            st.integers(1, 5),
            st.sampled_from(["compass", "logbook"]),
            st.sampled_from(["main", "former_life"]),
        ),
        unique_by=lambda row: row[:2],
    ),
    st.integers(1, 7),
    st.integers(1, 6),
)
def test_the_state_is_the_last_earlier_fact_of_the_timeline_in_any_order(rows, episode, line):
    facts = [fact(e, n, name, value=f"{e}.{n}", timeline=timeline) for e, n, name, timeline in rows]
    ledger = ledger_of([one.model_copy(update={"value": "outdated"}) for one in facts])
    for number in {row[0] for row in rows}:
        ledger.put(number, [one for one in facts if one.source.episode == number])
    earlier = sorted(
        r[:2] for r in rows if r[2:] == ("compass", "main") and r[:2] < (episode, line)
    )
    assert values(ledger, "compass", episode, 1, line) == [f"{e}.{n}" for e, n in earlier[-1:]]


def test_a_claim_does_not_end_what_was_shown():
    ledger = ledger_of([fact(1, 1), fact(2, 1, value="lost", claimed=True)])
    assert values(ledger, "compass", 3) == ["lost", "Ida"]


def test_clothes_last_until_a_new_day_and_a_pose_for_its_scene():
    coat = fact(1, 1, "Ida", "wardrobe", "red coat", lasts="day")
    pose = fact(1, 2, "Ida", "condition", "kneeling", lasts="scene")
    ledger = ledger_of([coat, pose, fact(3, 4, "story", "new_day", "Tuesday")])
    assert values(ledger, "Ida", 1, 1, 3) == ["kneeling", "red coat"]
    assert values(ledger, "Ida", 1, 2, 9) == values(ledger, "Ida", 3, 1, 2) == ["red coat"]
    assert values(ledger, "Ida", 4) == []


def test_a_dream_changes_nothing_and_a_payoff_closes_its_setup():
    dream = fact(2, 1, value="Bram", timeline="dream")
    setup, payoff = fact(1, 2, "logbook", "setup", "torn"), fact(5, 1, "logbook", "payoff", "read")
    ledger = ledger_of([fact(1, 1), setup, dream, payoff])
    assert values(ledger, "compass", 3) == ["Ida"]
    assert ledger.holds(setup, Moment(5))
    assert not ledger.holds(setup, Moment(6))


def test_names_match_whole_words_aliases_and_unspaced_chinese():
    cast = [Character(name="Ida Voss", aliases=["the keeper"]), Character(name="Bram Voss")]
    names = Names(Bible(cast=[*cast, Character(name="苏青")]))
    assert names.mentioned("On Friday the Voss boat sinks.") == set()
    assert names.mentioned("THE KEEPER's coat") == names.mentioned("Ida!") == {"Ida Voss"}
    assert names.mentioned("只见苏青和Bram走来") == {"苏青", "Bram Voss"}
