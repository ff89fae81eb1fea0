from dataclasses import dataclass


@dataclass
class Estimate:
    output_tokens: int = 0
    calls: int = 0
    prompt_tokens: int = 0
    cached_tokens: int = 0
    seconds: int = 0
    cost: float | None = None


def estimate_of(*a: object) -> Estimate:
    return Estimate()
