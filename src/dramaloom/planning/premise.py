"""From whatever the user brought, a sentence or a novel, to a four-field idea."""

from dramaloom.errors import AnswerError
from dramaloom.llm.prompts import render
from dramaloom.llm.question import Answer, Asker, Question
from dramaloom.llm.together import together
from dramaloom.planning.guards import require_written
from dramaloom.planning.preface import is_brief, preface
from dramaloom.story.base import Language
from dramaloom.story.idea import Idea
from dramaloom.story.text import batches, sentences, tokens


class _Premise(Answer):
    genre: str
    core_plot: str
    characters: str
    world_setting: str


class _Notes(Answer):
    notes: str


async def develop_idea(asker: Asker, language: Language, idea: Idea) -> Idea:
    """Fill in missing fields, and condense a long story. What the user wrote stays if it fits."""
    traits = asker.traits("planner")
    fits = tokens(idea.text) <= traits.context // 3
    given = {field: text for field, text in idea.model_dump().items() if text}
    if fits and len(given) == len(Idea.model_fields):
        return idea
    source = await _condensed(asker, language, idea.text)
    answer = await asker.ask(
        Question(
            task="idea",
            role="planner",
            shared=[preface(traits, language)],
            prompt=render("planning/idea", source=source, brief=is_brief(traits)),
            answer=_Premise,
            sentences={"core_plot": 2, "world_setting": 1},
            accept=lambda premise: require_written(language, *premise.model_dump().values()),
            creative=True,
            expected_tokens=450,
        )
    )
    if not fits:
        return Idea(**answer.model_dump())
    if len(given) == 1:
        given["core_plot"] = f"{idea.core_plot}\n{answer.core_plot}"
    return Idea(**answer.model_dump() | given)


async def _condensed(asker: Asker, language: Language, text: str) -> str:
    traits = asker.traits("planner")
    while tokens(text) > traits.context // 2:
        parts = batches(sentences(text), traits.context // 2)
        answers = await together(
            asker.ask(
                Question(
                    task="condense",
                    role="planner",
                    about=f"part {number} of the source story",
                    shared=[preface(traits, language)],
                    prompt=render("planning/condense", part=part, words=traits.context // 30),
                    answer=_Notes,
                    accept=lambda answer: require_written(language, answer.notes),
                    expected_tokens=traits.context // 15,
                )
            )
            for number, part in enumerate(parts, 1)
        )
        notes = "\n".join(answer.notes for answer in answers)
        if tokens(notes) >= tokens(text):
            raise AnswerError("the model's notes on the source story are no shorter than the story")
        text = notes
    return text
