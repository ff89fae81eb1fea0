"""Second tries and the store."""

import asyncio
import json

import pytest

from benchmarks.simulator import Simulator, completion
from dramaloom.errors import AnswerError, StoppedError
from dramaloom.llm.models import Models
from dramaloom.llm.options import ModelOptions
from dramaloom.llm.question import UnusableError
from dramaloom.llm.store import CallStore
from dramaloom.story.text import tokens
from tests.llm.asking import SCENE, ask, ask_all, at, error, in_turn, many, question


def test_an_answer_is_paid_for_once_whatever_the_transport(tmp_path):
    with Simulator() as first, Simulator() as second:
        answers, usage = ask_all(tmp_path, [question()] * 5, **at(first), price="1,2")
        again, reuse = ask_all(tmp_path, [question()], **at(second), timeout=9, concurrency=1)
    assert answers == again * 5
    assert (first.stats["calls"], second.stats["calls"]) == (1, 0)
    assert (usage.calls, usage.reused, reuse.calls, reuse.tasks["scene"].reused) == (1, 4, 0, 1)
    assert usage.cost == pytest.approx((usage.prompt_tokens + 2 * usage.output_tokens) / 1e6)


def test_another_sample_or_model_is_another_call_and_an_unknown_cost_is_not_zero(tmp_path):
    with Simulator() as server:
        (one, two), usage = ask_all(tmp_path, [question(), question(sample=1)], **at(server))
        ask(tmp_path, model="other", base_url=server.url)
    assert one != two
    assert (server.stats["calls"], usage.cost) == (3, None)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[:40],
        lambda text: "[]",
        lambda text: '{"replies": [{"text": 1}]}',
        lambda text: text.replace("Sign it", "Sign at"),
    ],
)
def test_a_damaged_stored_call_is_a_miss(tmp_path, damage):
    with Simulator(handler=lambda _: SCENE) as server:
        first = ask(tmp_path, **at(server))
        (file,) = (tmp_path / "calls").iterdir()
        file.write_text(damage(file.read_text("utf-8")), "utf-8")
        assert ask(tmp_path, **at(server)) == first
    assert server.stats["calls"] == 2


def test_the_model_is_shown_its_wrong_answer_and_the_reason(tmp_path):
    def accept(scene):
        if scene.title == "Dull":
            raise UnusableError("the title is dull")

    with Simulator(handler=in_turn({"title": "Dull"}, SCENE)) as server:
        assert ask(tmp_path, question(accept=accept), **at(server)).title == "The will"
    prompt, wrong, reason = server.requests[1].body["messages"]
    assert prompt == server.requests[0].body["messages"][0]
    assert (wrong["role"], json.loads(wrong["content"])["title"]) == ("assistant", "Dull")
    assert "the title is dull" in reason["content"]


def test_a_run_that_ends_between_tries_resumes_with_the_same_next_try(tmp_path):
    with Simulator(handler=in_turn({"tension": 9})) as unbroken:
        expected = ask(tmp_path / "unbroken", **at(unbroken))
    with Simulator(handler=in_turn({"tension": 9}, error(402, "no credit"))) as server:
        with pytest.raises(StoppedError):
            ask(tmp_path, **at(server))
        assert ask(tmp_path, **at(server)) == ask(tmp_path, **at(server)) == expected
    assert server.stats["calls"] == 2


def test_a_question_that_failed_gets_fresh_tries_only_on_the_next_run(tmp_path):
    with Simulator(handler=in_turn(*[{"tension": 9}] * 4)) as server:
        errors, _ = ask_all(tmp_path, [question()] * 2, **at(server))
        assert server.stats["calls"] == 3
        assert ask(tmp_path, **at(server)).tension <= 5
    for failure in errors:
        assert isinstance(failure, AnswerError)
        assert str(failure).startswith("scene (episode 3): no usable answer from sim: tension is 9")
    assert (server.stats["calls"], server.stats["paid_twice"]) == (5, 0)


def test_a_cut_off_answer_is_not_taken_even_if_it_parses_and_gets_more_room(tmp_path):
    cut = completion(json.dumps(SCENE | {"title": "Cut"}), "length")
    with Simulator(handler=in_turn(cut, SCENE)) as server:
        assert ask(tmp_path, **at(server)).title == "The will"
    first, second = (request.body["max_tokens"] for request in server.requests)
    assert second == 2 * first


@pytest.mark.parametrize("model", ["sim", "deepseek:chat"])
def test_no_try_exceeds_the_context(tmp_path, config, monkeypatch, model):
    def never(_):
        raise UnusableError("理由很长 " * 500)

    monkeypatch.setenv("DEEPSEEK_API_KEY", "key")
    with Simulator(handler=lambda _: json.dumps(SCENE)) as server:
        config.write_text(f'providers.deepseek = "{server.url}"')
        options = {"model": model, "base_url": server.url if model == "sim" else None}
        room = Models(ModelOptions(**options, context=1500)).traits("writer").context
        full = question("字" * (room - 102), shared=["字" * 100], accept=never)
        with pytest.raises(AnswerError, match="理由"):
            ask(tmp_path, full, **options, context=1500)
        with pytest.raises(AnswerError, match="context overflow"):
            ask(tmp_path, question("字" * 1500), **options, context=1500)
    assert room >= (1400 if model == "sim" else 1000)
    assert len(server.requests) == 3
    assert "理由" in server.requests[1].prompt
    assert max(tokens(request.prompt) for request in server.requests) <= 1500


def test_one_call_carries_a_long_prefix_to_the_cache_before_the_rest(tmp_path):
    with Simulator(speed=20) as server:
        _, usage = ask_all(
            tmp_path, many(12, shared=["bible " * 1000, "wave " * 800]), **at(server)
        )
    assert usage.cached_tokens > 0.85 * usage.prompt_tokens
    assert server.stats["peak_concurrency"] > 1
    system, user = server.requests[0].body["messages"]
    assert (system["role"], system["content"]) == ("system", "bible " * 1000)
    assert user["content"] == "wave " * 800 + "\n\nWrite scene 0."


def test_a_store_that_cannot_be_written_stops_the_run(tmp_path):
    (tmp_path / "calls").write_text("a file where the folder should be")
    with Simulator() as server:
        results, _ = ask_all(tmp_path, many(10), **at(server), concurrency=1)
    assert all(isinstance(result, StoppedError) for result in results)
    assert "cannot write" in str(results[-1])
    assert server.stats["calls"] == 1


def test_a_stop_keeps_the_calls_in_flight_and_starts_no_more(tmp_path):
    events = []

    async def run(server):
        def on_event(event):
            events.append(event.kind)
            if events.count("started") == 2:
                models.stop()

        async with Models(ModelOptions(**at(server), concurrency=2), on_event) as models:
            asker = models.asker(CallStore(tmp_path))
            results = await asyncio.gather(*map(asker.ask, many(6)), return_exceptions=True)
            assert await asker.ask(many(1)[0]) == results[0]
            return [isinstance(result, StoppedError) for result in results]

    with Simulator() as server:
        assert asyncio.run(run(server)) == [False] * 2 + [True] * 4
    assert events == ["started", "started", "finished", "finished", "reused"]
