import asyncio
import math
import random
from collections import Counter

from dramaloom.memory.evidence import bearing_on, window
from dramaloom.memory.recall import recall
from dramaloom.planning.goals import plan_goals
from dramaloom.story.outline import EpisodeOutline, Outline, Setup
from dramaloom.story.text import fitting, terms
from tests.doubles import ScriptedAsker
from tests.seasons import fountain, note_fact, season_of

CLUE = "a tide table is pencilled inside the piano lid"
BUDGET = 600
FINALE = EpisodeOutline(
    number=55,
    hook="Ida faces Bram at the inquest.",
    story="Ida proves that Bram lied about the boat on the night of the storm.",
    cliffhanger="Bram runs.",
    cast=["Ida", "Bram"],
)


def long_season():
    """Fifty-four episodes of talk about the boat and the storm, and one quiet clue."""
    dice = random.Random(1)
    season = season_of({n: fountain(*(f"Beat {n} {i}." for i in range(6))) for n in range(1, 55)})
    for number in range(1, 55):
        for line in range(1, 6):
            topic = dice.choice(["boat", "storm", "inquest", "night"])
            who = dice.choice(["Ida", "Bram"])
            note_fact(season, f"{number}.{line}", who, "knows", f"{topic} rumour {number}-{line}")
    note_fact(season, "2.6", "piano", "setup", CLUE)
    season.outline = Outline(
        stages=[], ending="", setups=[Setup(plant=CLUE, planted_in=2, payoff="proof", paid_in=55)]
    )

    def tree(question):
        count = question.counts["goals"][0]
        return {"goals": [{"needed_for": 1, "due": 2 * place + 1} for place in range(count)]}

    def attach(question):
        numbers = [
            int(row.split(".")[0]) for row in question.prompt.splitlines() if row[:1].isdigit()
        ]
        return {
            "episodes": [{"goal": f"G{min(n // 2 + 2, 28)}", "role": "advance"} for n in numbers]
        }

    asker = ScriptedAsker({"goals": tree, "attach": attach})
    season.goals = asyncio.run(plan_goals(asker, season, dict.fromkeys(range(1, 61), "story")))
    return season


def bm25(query, documents):
    bags = [Counter(terms(document)) for document in documents]
    mean = sum(bag.total() for bag in bags) / len(bags)

    def score(bag):
        total = 0.0
        for term in set(terms(query)) & set(bag):
            having = sum(term in other for other in bags)
            rarity = math.log(1 + (len(bags) - having + 0.5) / (having + 0.5))
            total += (
                rarity * bag[term] * 2.2 / (bag[term] + 1.2 * (0.25 + 0.75 * bag.total() / mean))
            )
        return total

    return [text for _, text in sorted(zip(map(score, bags), documents, strict=True), reverse=True)]


def test_a_clue_from_episode_2_reaches_episode_55_where_recency_and_bm25_miss_it():
    season = long_season()
    facts = [str(fact) for n in range(1, 55) for fact in season.ledger.of_episode(n)]
    assert CLUE in " ".join(recall(season, FINALE, BUDGET).for_goals)
    assert CLUE not in " ".join(fitting(reversed(facts), BUDGET))
    assert CLUE not in " ".join(fitting(bm25(FINALE.telling, facts), BUDGET))
    assert CLUE not in recall(season, FINALE, BUDGET, by_goals=False).model_dump_json()


def test_unwritten_episodes_are_remembered_by_their_plans_and_later_ones_not_at_all():
    season = season_of({1: fountain("Ida pockets the compass.")})
    note_fact(season, "1.1", "compass", "holder", "Ida")
    for number in (1, 2, 3, 4):
        change = f"Ida's change {number}"
        season.outlines[number] = FINALE.model_copy(
            update={"number": number, "story": "the compass", "changes": [change]}
        )
    recalled = recall(season, season.outlines[3], BUDGET)
    assert recalled.planned == ["(episode 2) Ida's change 2"]
    assert recalled.state == ["(episode 1) compass, holder: Ida"]


def test_a_check_is_pointed_at_a_distant_fact_that_its_lines_depend_on():
    season = long_season()
    lost = note_fact(season, "3.6", "compass", "holder", "nobody: it sank")
    season.put_script(season_of({55: fountain("Ida opens the compass.")}).episodes[55])
    assert bearing_on(season, season.lines[55], (55, 0))[0] == lost


def test_neighbours_share_a_window_that_holds_the_episode_before_them():
    season = long_season()
    shared = window(season, 21, 400)
    assert {20, 21, 24} <= set(shared) < set(season.lines)
    assert all(window(season, number, 400) == shared for number in (22, 23, 24))
    assert window(season, 21, 5) == []
