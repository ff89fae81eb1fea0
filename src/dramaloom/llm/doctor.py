"""Which of the user's models and keys work. No script is sent, and no key is shown."""

import asyncio
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from dramaloom.errors import DramaloomError
from dramaloom.llm.local.weights import at_hand
from dramaloom.llm.models import Models
from dramaloom.llm.options import ModelOptions
from dramaloom.llm.providers import COMPATIBLE, LOCAL, PROVIDERS
from dramaloom.llm.question import Answer, Question, Role
from dramaloom.llm.store import CallStore
from dramaloom.llm.targets import Target, choose_targets

PROBE = 'Answer in JSON, with "ready" set to true.'
PROBE_SECONDS = 60


class _Ready(Answer):
    ready: bool


@dataclass(frozen=True)
class Diagnosis:
    model: str
    roles: tuple[Role, ...]
    # None: not known without a download.
    usable: bool | None
    detail: str


async def diagnose(options: ModelOptions | None = None) -> list[Diagnosis]:
    """Ask each configured model one fixed question of a few tokens. Nothing is downloaded."""
    options = options or ModelOptions()
    options = replace(options, timeout=options.timeout or PROBE_SECONDS)
    roles: dict[Target, tuple[Role, ...]] = {}
    for role, target in choose_targets(options).items():
        roles[target] = (*roles.get(target, ()), role)
    return await asyncio.gather(*(_diagnose(options, *pair) for pair in roles.items()))


def keys_set() -> dict[str, bool]:
    """Say for each provider's variable, or choice of variables, whether it holds a key."""
    return {
        " or ".join(provider.keys): bool(provider.key())
        for provider in (*PROVIDERS.values(), COMPATIBLE)
        if provider.keys
    }


async def _diagnose(options: ModelOptions, target: Target, roles: tuple[Role, ...]) -> Diagnosis:
    if target.provider is LOCAL and not at_hand(target.model):
        return Diagnosis(target.name, roles, None, f"{target.model} is fetched on first use")
    question = Question(
        task="doctor", role=roles[0], prompt=PROBE, answer=_Ready, expected_tokens=10
    )
    try:
        with tempfile.TemporaryDirectory() as folder:
            async with Models(options) as models:
                await models.asker(CallStore(Path(folder))).ask(question)
    except DramaloomError as error:
        return Diagnosis(target.name, roles, False, str(error))
    return Diagnosis(target.name, roles, True, "answers")
