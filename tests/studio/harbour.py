"""A three-episode story with one break of continuity, and a model that understands it."""

import re
from pathlib import Path

import dramaloom
from benchmarks.simulator import Received
from tests.seasons import fountain

GIFT = "Cora gives the compass to Ida."
CUT = "Bram binds Ida's left hand in white gauze."
SCRIPTS = {
    1: fountain(GIFT, CUT, "Ida: It is only a scratch."),
    2: fountain("Ida grips the rail.", "Bram: The tide is turning.", place="JETTY"),
    3: fountain("Ida opens the compass.", "Cora: Which way is home?"),
}
BROKEN = "Ida grips the iron rail with her bare left hand, spray on her face."
MENDED = "Ida grips the iron rail with her bandaged left hand, spray on her face."
SHOTS = f"""episode,shot,duration,description,dialogue
1,1,1,Cora presses the compass into Ida's palm under the lamp.,
1,2,1,Bram winds white gauze around Ida's left hand.,IDA: It is only a scratch.
2,1,1,"{BROKEN}",
2,2,1,Bram watches the grey water from the jetty.,BRAM: The tide is turning.
3,1,1,Ida opens the compass under the lamp.,CORA: Which way is home?
"""


def files_in(folder: Path) -> tuple[Path, Path]:
    script, shots = folder / "harbour.fountain", folder / "shots.csv"
    script.write_text("\n".join(f"# Episode {n}\n\n{text}" for n, text in SCRIPTS.items()))
    shots.write_text(SHOTS)
    return script, shots


def imported(root: Path, sources: Path) -> Path:
    script, shots = files_in(sources)
    dramaloom.import_script(script, into=root, shots=shots)
    return root


def answer(request: Received) -> dict | None:
    fields, prompt = request.schema.get("properties", {}), request.prompt
    if "mends" in fields:
        return {"mends": _mends(prompt)}
    if "faults" in fields:
        return {"faults": _faults(prompt, _choices(fields["faults"], "line"))}
    if "verdicts" in fields:
        return {"verdicts": [{"is_fault": True}] * fields["verdicts"].get("minItems", 1)}
    if "facts" in fields and "compass" in prompt:
        return _facts(prompt, fields["facts"])
    if "cast" in fields and "compass" in prompt:
        cast = [{"name": name, "aliases": []} for name in ("Ida", "Bram", "Cora")]
        return {"cast": cast, "props": [{"name": "compass", "aliases": []}]}
    return None


def _choices(listed: dict, name: str) -> list[str]:
    return listed["items"]["properties"][name].get("enum", [])


def _mends(prompt: str) -> list[dict]:
    source = re.search(rf"\[(\S+)\] {CUT}", prompt)
    mend = {"state": "Her left hand is in gauze", "kind": "contradiction", "dimension": "injury"}
    return [
        mend | {"shot": shot, "source": source[1], "old": "bare", "new": "bandaged"}
        for shot in re.findall(r">> (S\d+-\d+).*bare left hand", prompt)
        if source
    ]


def _faults(prompt: str, suspects: list[str]) -> list[dict]:
    gift = re.search(r"\[(\S+)\].*Cora gives the compass to Bram", prompt)
    fault = {"category": "resource_state", "why": "Bram has the compass.", "words": ""}
    return [
        fault | {"line": line, "other_line": gift[1], "fix": "Bram opens the compass."}
        for line in set(re.findall(r"\[(\S+)\] Ida opens the compass", prompt))
        if gift and line in suspects
    ]


def _facts(prompt: str, schema: dict) -> dict:
    plain = {"aspect": "", "lasts": "until_changed", "claimed": False, "known_by_names": []}
    gifts = [
        plain | {"line": line, "name": "compass", "attribute": "holder", "value": holder}
        for line, holder in re.findall(r"\[(\S+)\] Cora gives the compass to (\w+)", prompt)
        if line in _choices(schema, "line")
    ]
    aside = [plain | {"name": "tide", "attribute": "amount"}] * schema.get("minItems", 0)
    return {"facts": [*gifts, *aside[len(gifts) :]]}
