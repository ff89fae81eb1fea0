from dataclasses import dataclass


@dataclass
class Estimate:
    output_tokens: int = 0


def estimate_of(*a: object) -> Estimate:
    return Estimate()
