"""Getting new answers to questions that were asked before."""

from dataclasses import dataclass, replace

from dramaloom.llm.question import A, Asker, Question, Role, Traits


@dataclass(frozen=True)
class Resampled:
    asker: Asker
    take: int

    def traits(self, role: Role) -> Traits:
        return self.asker.traits(role)

    async def ask(self, question: Question[A]) -> A:
        return await self.asker.ask(replace(question, sample=self.take))
