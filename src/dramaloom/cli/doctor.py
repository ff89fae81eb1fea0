"""`doctor`."""

from typing import TYPE_CHECKING, Any

import dramaloom
from dramaloom.cli.options import AsJson
from dramaloom.errors import StoppedError

if TYPE_CHECKING:
    from dramaloom.api.doctor import Checkup

_VERDICTS = {True: ("ok", "green"), False: ("FAILS", "red"), None: ("not tried", "yellow")}
_LANGUAGES = {"en": "English", "zh": "Chinese"}


def doctor(as_json: AsJson = False, **model: Any) -> None:
    """Say which models, keys and fonts work. Each model is asked one tiny fixed question."""
    import json
    from dataclasses import asdict

    checkup = dramaloom.doctor(**model)
    if as_json:
        print(json.dumps(asdict(checkup), ensure_ascii=False, indent=2))
    else:
        _print(checkup)
    if failing := [one.model for one in checkup.models if one.usable is False]:
        raise StoppedError(f"cannot use {', '.join(failing)}.")


def _print(checkup: "Checkup") -> None:
    from dramaloom.cli.printing import say
    from dramaloom.llm.config import config_path

    def verdict(subject: str, works: bool | None, detail: str | None) -> None:
        word, style = _VERDICTS[works]
        say(f"{subject}: {word}{f', {detail}' if detail else ''}", style, indent=2)

    say(f"Config: {config_path()}{'' if checkup.config else ' (none yet)'}")
    say("Models", "bold")
    for one in checkup.models:
        verdict(f"{one.model} ({', '.join(one.roles)})", one.usable, one.detail)
    if checkup.image_model:
        verdict(f"{checkup.image_model} (keyframes)", None, "a picture would cost money")
    else:
        say("keyframes: no image model in the config", "dim", indent=2)
    say("Keys (only those of the models above are tried)", "bold")
    for variable, is_set in checkup.keys.items():
        say(f"{variable}: {'set' if is_set else 'not set'}", "" if is_set else "dim", indent=2)
    say("Fonts for PDF", "bold")
    for language, problem in checkup.fonts.items():
        verdict(_LANGUAGES[language], not problem, problem)
    extra = "installed" if checkup.temporal else "pip install 'dramaloom[temporal]' adds it"
    say(f"Temporal, for slates on several machines: {extra}")
