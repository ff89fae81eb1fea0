"""Servers that misbehave, and the budget."""

import asyncio
import time

import pytest

from benchmarks.simulator import Response, Simulator, completion
from dramaloom.errors import AnswerError, InputError, StoppedError
from dramaloom.llm.pacing import Gate
from tests.llm.asking import Scene, ask, ask_all, at, error, in_turn, many


def answered(results):
    return sum(isinstance(result, Scene) for result in results)


def test_every_question_is_answered_though_a_fifth_of_calls_go_wrong(tmp_path):
    with Simulator(faults=0.2) as server:
        results, usage = ask_all(tmp_path, many(200), **at(server), concurrency=32)
    assert answered(results) == 200
    assert server.stats["faults"] > 30
    assert (usage.calls, server.stats["paid_twice"]) == (server.stats["calls"], 0)


def test_it_slows_down_to_the_servers_slots(tmp_path):
    with Simulator(speed=50, slots=4) as server:
        results, _ = ask_all(tmp_path, many(60), **at(server), concurrency=16)
    assert answered(results) == 60
    assert 0 < server.stats["over_slots"] < 30


def test_the_gate_recovers_and_a_cancelled_waiter_takes_no_slot():
    async def run():
        gate = Gate(4)
        for _ in range(9):
            gate.slow_down()
        async with gate.slot():
            waiter = asyncio.create_task(gate.slot().__aenter__())
            await asyncio.sleep(0)
            assert (gate.active, waiter.done()) == (1, False)
            waiter.cancel()
            await asyncio.wait([waiter])
        for _ in range(40):
            gate.answered()
        return gate.active, gate.limit

    assert asyncio.run(run()) == (0, 4)


def test_retry_after_holds_back_every_call(tmp_path):
    events = []
    with Simulator(handler=in_turn(error(429, "slow down", {"Retry-After": "2"}))) as server:
        results, _ = ask_all(tmp_path, many(3), events.append, **at(server), concurrency=1)
    assert answered(results) == 3
    assert server.requests[1].time - server.requests[0].time >= 2
    assert [event.seconds for event in events if event.kind == "waiting"] == [2]


@pytest.mark.parametrize(
    ("response", "expected", "words", "most_requests"),
    [
        (error(401, "bad key"), InputError, "Check DRAMALOOM_API_KEY", 2),
        (error(404, "no such model"), InputError, "was not found", 2),
        (Response(404, "<html>Nothing here</html>"), InputError, "name and address", 2),
        (error(429, "pay", code="insufficient_quota"), StoppedError, "no quota or credit", 2),
        (error(429, "later", {"Retry-After": "86400"}), StoppedError, "1440 minutes", 2),
        (error(429, "never"), StoppedError, "keeps turning calls away", 15),
        (error(500, "broken"), StoppedError, "keeps failing: HTTP 500, broken", 60),
        (Response(200, "<html>Welcome</html>"), StoppedError, "keeps failing", 60),
        (Response(200, "[1]"), StoppedError, "keeps failing", 60),
        (Response(200, {"choices": []}), StoppedError, "keeps failing", 60),
        (Response(0), StoppedError, "keeps failing", 60),
    ],
)
def test_a_fault_that_will_not_pass_ends_the_run(
    tmp_path, response, expected, words, most_requests
):
    with Simulator(handler=lambda _: response) as server:
        results, _ = ask_all(tmp_path, many(200), **at(server), concurrency=2)
    assert {type(result) for result in results} == {expected}
    assert words in str(results[-1])
    assert len(server.requests) <= most_requests


def test_a_dead_server_and_a_silent_one_stop_the_run(tmp_path):
    server = Simulator(handler=lambda _: time.sleep(1))
    with server, pytest.raises(StoppedError, match=r"no answer in 0\.1 s"):
        ask(tmp_path, **at(server), timeout=0.1)
    with pytest.raises(StoppedError, match=f"cannot reach sim at {server.url}"):
        ask(tmp_path, **at(server))


@pytest.mark.parametrize(
    ("response", "words"),
    [
        (completion(None, "content_filter"), "refused the content"),
        (error(400, "filtered", code="content_filter"), "refused the content"),
        (error(400, "This model's maximum context length is 4096 tokens"), "context overflow"),
        (error(400, "too long", type="exceed_context_size_error"), "context overflow"),
        (error(500, "broken"), "keeps failing"),
    ],
)
def test_one_questions_fault_is_named_and_the_others_go_on(tmp_path, response, words):
    with Simulator(handler=lambda got: response if "scene 0" in got.prompt else None) as server:
        results, _ = ask_all(tmp_path, many(12), **at(server), concurrency=1)
    assert isinstance(results[0], AnswerError)
    assert str(results[0]).startswith("scene (episode 3): ")
    assert words in str(results[0])
    assert answered(results) == 11


def test_settings_that_a_server_refuses_are_dropped(tmp_path):
    def picky(got):
        if "max_tokens" in got.body:
            return error(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
        if "temperature" in got.body:
            return error(400, "'temperature' does not support 0 with this model")
        if got.body["response_format"]["type"] == "json_schema":
            return error(400, "This response_format type is unavailable now")
        return '{"title": "T", "cites": [], "tension": 1, "lines": []}'

    with Simulator(handler=picky) as server:
        assert ask(tmp_path, many(1, counts={})[0], **at(server)).title == "T"
    assert '"tension": integer (1 to 5)' in server.requests[-1].prompt


@pytest.mark.parametrize("budget", ["30k tokens", "$0.05"])
def test_the_budget_holds_against_the_longest_answers_and_the_run_resumes(tmp_path, budget):
    def longest(got):
        used = {"prompt_tokens": 300, "completion_tokens": got.body["max_tokens"]}
        text = '{"title": "T", "cites": [], "tension": 1, "lines": []}'
        return completion(text, usage=used | {"total_tokens": sum(used.values())})

    questions = many(30, counts={})
    with Simulator(handler=longest) as server:
        results, usage = ask_all(tmp_path, questions, **at(server), budget=budget, price="1,2")
        resumed, more = ask_all(tmp_path, questions, **at(server))
    spent = usage.tokens / 30_000 if "tokens" in budget else usage.cost / 0.05
    assert 0.9 < spent <= 1
    assert answered(results) == usage.calls == more.reused
    assert "does not cover the next call" in str(results[-1])
    assert answered(resumed) == 30


def test_a_tight_budget_waits_for_calls_in_flight_before_giving_up(tmp_path):
    with Simulator() as server:
        results, usage = ask_all(tmp_path, many(20), **at(server), budget="6000 tokens")
    assert answered(results) == 20
    assert usage.tokens <= 6000
