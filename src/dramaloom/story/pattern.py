"""A plot event without its names: why it happens, how, what comes of it, how it is met."""

from typing import Literal

from dramaloom.story.base import Data

Cause = Literal[
    "public_insult",
    "deadline",
    "debt",
    "jealousy",
    "suspicion",
    "loved_one_in_danger",
    "old_guilt",
    "tempting_offer",
    "rival_advance",
    "own_mistake",
    "duty",
    "accident",
]
Method = Literal[
    "find_clue",
    "reveal_identity",
    "bluff",
    "set_trap",
    "bargain",
    "blackmail",
    "frame",
    "steal",
    "sabotage",
    "impersonate",
    "invoke_rule",
    "display_skill",
    "sacrifice",
    "confess",
    "win_over_enemy",
    "betray",
    "test_loyalty",
    "feign_defeat",
    "play_rivals_off",
    "go_public",
    "rescue",
    "flee",
    "wager",
    "take_blame",
]
Outcome = Literal[
    "clean_win",
    "costly_win",
    "backfire",
    "stalemate",
    "ally_gained",
    "ally_lost",
    "secret_exposed",
    "false_belief",
    "power_shifts",
    "resource_lost",
    "greater_threat",
    "forced_together",
]
Response = Literal[
    "strike_back",
    "conceal",
    "investigate",
    "withdraw",
    "forgive",
    "break_off",
    "commit",
    "change_plan",
    "give_ultimatum",
    "seek_help",
]


class Pattern(Data):
    cause: Cause
    method: Method
    outcome: Outcome
    response: Response

    @property
    def slots(self) -> tuple[str, str, str, str]:
        return self.cause, self.method, self.outcome, self.response

    def __str__(self) -> str:
        return " > ".join(self.slots).replace("_", " ")
