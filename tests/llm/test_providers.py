"""Each provider's request, usage and errors, on a loopback mock of its documented shapes."""

import json

import pytest

from benchmarks.simulator import Response, Simulator, completion
from dramaloom.errors import AnswerError, InputError, StoppedError
from dramaloom.llm.providers import PROVIDERS
from tests.llm.asking import SCENE, ask, ask_all, at, error, in_turn, question

TEXT = json.dumps(SCENE)
MODELS = {"anthropic": "claude-sonnet-4-6", "gemini": "gemini-3.8-flash", "openai": "gpt-5"}
COUNTS = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}
CACHED = {"prompt_tokens_details": {"cached_tokens": 60}}


def claude(stop="end_turn"):
    usage = {"input_tokens": 10, "output_tokens": 20}
    usage |= {"cache_read_input_tokens": 60, "cache_creation_input_tokens": 30}
    head = {"id": "msg_1", "type": "message", "role": "assistant", "model": MODELS["anthropic"]}
    content = [{"type": "text", "text": TEXT}]
    return Response(200, head | {"content": content, "stop_reason": stop, "usage": usage})


def claude_error(status, kind, message):
    return Response(status, {"type": "error", "error": {"type": kind, "message": message}})


def gemini(finish="STOP"):
    usage = {"promptTokenCount": 100, "cachedContentTokenCount": 60, "totalTokenCount": 120}
    usage |= {"candidatesTokenCount": 15, "thoughtsTokenCount": 5}
    candidate = {"content": {"role": "model", "parts": [{"text": TEXT}]}, "finishReason": finish}
    return Response(200, {"candidates": [candidate], "usageMetadata": usage})


def gemini_error(code, status, message):
    return Response(code, {"error": {"code": code, "message": message, "status": status}})


GOOD = {
    "openai": completion(TEXT, usage=COUNTS | CACHED),
    "anthropic": claude(),
    "gemini": gemini(),
    "deepseek": completion(
        TEXT, usage=COUNTS | {"prompt_cache_hit_tokens": 60, "prompt_cache_miss_tokens": 40}
    ),
    "glm": completion(TEXT, usage=COUNTS | CACHED),
    "qwen": completion(TEXT, usage=COUNTS | CACHED),
    "kimi": completion(TEXT, usage=COUNTS | {"cached_tokens": 60}),
    "ollama": completion(TEXT, usage=COUNTS),
}


@pytest.fixture
def call(tmp_path, config, monkeypatch):
    """Ask a provider that gives these replies. Return the result, usage and requests."""

    def run(name, *replies, asked=None):
        for provider in PROVIDERS.values():
            for variable in provider.keys:
                monkeypatch.setenv(variable, f"key-of-{provider.name}")
        with Simulator(handler=in_turn(*replies, *[replies[-1]] * 20)) as server:
            config.write_text(f'providers.{name} = "{server.url.removesuffix("/v1")}"')
            questions = [asked or question(shared=["The bible.", "The wave."])]
            model = f"{name}:{MODELS.get(name, 'model')}"
            (result,), usage = ask_all(tmp_path, questions, model=model)
        return result, usage, server.requests

    return run


@pytest.mark.parametrize("name", PROVIDERS)
def test_the_answer_and_usage_are_read_and_only_its_own_key_is_sent(call, name, recwarn):
    answer, usage, (request,) = call(name, GOOD[name])
    assert answer.title == "The will"
    counted = (usage.prompt_tokens, usage.output_tokens, usage.cached_tokens)
    assert counted == (100, 20, 0 if name == "ollama" else 60)
    keys = {header: value for header, value in request.headers.items() if "key-of" in value}
    assert keys == {
        "anthropic": {"x-api-key": "key-of-anthropic"},
        "gemini": {"x-goog-api-key": "key-of-gemini"},
        "ollama": {},
    }.get(name, {"authorization": f"Bearer key-of-{name}"})
    assert not [each for each in recwarn if issubclass(each.category, UserWarning)]


def test_openai_gets_a_strict_schema_without_what_it_refuses(call):
    choices = {"speaker": ["Mara Voss", 'The "Fox"'], "cites": [f"L{n}" for n in range(2000)]}
    *_, (request,) = call("openai", GOOD["openai"], asked=question(choices=choices))
    assert request.path == "/chat/completions"
    assert request.body["response_format"]["json_schema"]["strict"] is True
    assert request.schema["properties"]["lines"]["maxItems"] == 3
    assert request.schema["properties"]["cites"]["items"] == {"type": "string"}
    assert (
        "Fox"
        in request.schema["properties"]["lines"]["items"]["properties"]["speaker"]["description"]
    )
    assert "max_completion_tokens" in request.body
    assert not {"max_tokens", "temperature"} & request.body.keys()


def test_anthropic_gets_cache_points_and_no_counts(call):
    asked = question(shared=[f"Block {number}." for number in range(6)])
    _, usage, (request,) = call("anthropic", claude(), asked=asked)
    assert request.path.startswith("/v1/messages")
    assert "anthropic-version" in request.headers
    form = request.body["output_config"]["format"]
    assert form["type"] == "json_schema"
    assert "1 to 3 items" in form["schema"]["properties"]["lines"]["description"]
    assert not any(word in json.dumps(form) for word in ("maxItems", "minimum"))
    marked = ["cache_control" in block for block in request.body["messages"][0]["content"]]
    assert marked == [True, False, False, True, True, True, False]
    assert usage.cost == pytest.approx((10 * 3 + 60 * 0.3 + 30 * 3.75 + 20 * 15) / 1e6)


def test_gemini_gets_a_json_schema(call):
    *_, (request,) = call("gemini", gemini())
    assert request.path == "/v1beta/models/gemini-3.8-flash:generateContent"
    settings = request.body["generationConfig"]
    assert settings["responseMimeType"] == "application/json"
    assert settings["responseJsonSchema"]["properties"]["lines"]["maxItems"] == 3
    assert settings["maxOutputTokens"] > 0
    assert request.body["systemInstruction"]["parts"] == [{"text": "The bible."}]


@pytest.mark.parametrize("name", ["deepseek", "glm", "qwen"])
def test_a_json_only_provider_gets_the_schema_in_the_prompt(call, name):
    *_, (request,) = call(name, GOOD[name])
    assert request.body["response_format"] == {"type": "json_object"}
    assert "JSON" in request.prompt
    assert '"speaker": "Mara Voss"|"林晚"' in request.prompt
    assert "max_tokens" in request.body
    assert request.body.get("enable_thinking") is (False if name == "qwen" else None)


def test_kimi_gets_no_counts_and_no_temperature(call):
    *_, (request,) = call("kimi", GOOD["kimi"])
    assert request.body["max_completion_tokens"] >= 16_000
    assert request.schema["properties"]["lines"].keys() == {"type", "items", "description"}
    assert "temperature" not in request.body


KEY, MODEL = (InputError, "did not accept the key"), (InputError, "was not found")
QUOTA, LONG = (StoppedError, "no quota"), (AnswerError, "context overflow")
REFUSED, CUT = (AnswerError, "refused the content"), (AnswerError, "cut off")
OPENAI_REFUSAL = completion(None)
OPENAI_REFUSAL.body["choices"][0]["message"]["refusal"] = "I cannot help with that."


@pytest.mark.parametrize(
    ("name", "response", "outcome"),
    [
        ("openai", error(401, "Incorrect API key: key-of-openai", code="invalid_api_key"), KEY),
        ("openai", error(404, "The model does not exist", code="model_not_found"), MODEL),
        ("openai", error(429, "Check your plan", code="insufficient_quota"), QUOTA),
        ("openai", error(429, "No credit", type="insufficient_quota", code="other"), QUOTA),
        ("openai", error(400, "Too long", code="context_length_exceeded"), LONG),
        ("openai", OPENAI_REFUSAL, REFUSED),
        ("anthropic", claude_error(401, "authentication_error", "invalid x-api-key"), KEY),
        ("anthropic", claude_error(404, "not_found_error", "model: x"), MODEL),
        ("anthropic", claude_error(402, "billing_error", "Check your payment"), QUOTA),
        ("anthropic", claude_error(400, "invalid_request_error", "prompt is too long"), LONG),
        ("anthropic", claude("refusal"), REFUSED),
        ("anthropic", claude("max_tokens"), CUT),
        ("gemini", gemini_error(400, "INVALID_ARGUMENT", "API key not valid."), KEY),
        ("gemini", gemini_error(404, "NOT_FOUND", "models/x is not found"), MODEL),
        ("gemini", gemini("SAFETY"), REFUSED),
        ("gemini", Response(200, {"promptFeedback": {"blockReason": "SAFETY"}}), REFUSED),
        ("gemini", gemini("MAX_TOKENS"), CUT),
        ("deepseek", error(402, "Insufficient Balance"), QUOTA),
        ("deepseek", error(400, "Model Not Exist"), MODEL),
        ("deepseek", error(400, "Content Exists Risk"), REFUSED),
        ("deepseek", completion(TEXT, "insufficient_system_resource"), CUT),
        ("glm", error(429, "Account in arrears", code="1113"), QUOTA),
        ("glm", error(400, "模型不存在", code="1211"), MODEL),
        ("glm", error(400, "Prompt exceeds max length", code="1261"), LONG),
        ("glm", error(400, "敏感内容", code="1301"), REFUSED),
        ("glm", completion(TEXT, "sensitive"), REFUSED),
        ("qwen", error(400, "Access denied", code="Arrearage", type="Arrearage"), QUOTA),
        ("qwen", error(429, "Free allocated quota exceeded", code="insufficient_quota"), QUOTA),
        ("qwen", error(400, "Input data", code="data_inspection_failed"), REFUSED),
        ("qwen", error(400, "Range of input length should be [1, 30720]"), LONG),
        ("kimi", error(401, "Invalid Authentication", type="invalid_authentication_error"), KEY),
        ("kimi", error(429, "Suspended", type="exceeded_current_quota_error"), QUOTA),
        ("kimi", error(400, "Considered high risk", type="content_filter"), REFUSED),
        ("kimi", error(400, "Your request exceeded model token limit"), LONG),
        ("kimi", error(400, "Input token length too long"), LONG),
        ("kimi", error(429, "Reached TPD rate limit", type="rate_limit_reached_error"), QUOTA),
        ("glm", error(429, "Daily call limit reached", code="1304"), QUOTA),
        ("ollama", error(404, 'model "x" not found, try pulling it first'), MODEL),
    ],
)
def test_errors_are_told_apart(call, name, response, outcome):
    result, *_ = call(name, response)
    assert type(result) is outcome[0]
    assert outcome[1] in str(result)
    assert "key-of" not in str(result)


@pytest.mark.parametrize(
    ("name", "response"),
    [
        ("openai", error(429, "Rate limit reached", code="rate_limit_exceeded")),
        ("anthropic", claude_error(529, "overloaded_error", "Overloaded")),
        ("anthropic", Response(0)),
        ("gemini", gemini_error(429, "RESOURCE_EXHAUSTED", "Resource has been exhausted")),
        ("gemini", Response(0)),
        ("gemini", gemini_error(400, "INVALID_ARGUMENT", "Request contains an invalid argument.")),
        ("deepseek", error(503, "Server overloaded")),
        ("deepseek", completion("")),
        ("glm", error(429, "High concurrency", code="1302")),
        ("qwen", error(429, "You exceeded your current quota", code="insufficient_quota")),
        ("kimi", error(429, "Overloaded", type="engine_overloaded_error")),
    ],
)
def test_a_passing_fault_is_tried_again(call, name, response):
    answer, _, requests = call(name, response, GOOD[name])
    assert (answer.title, len(requests)) == ("The will", 2)


@pytest.mark.parametrize("name", ["openai", "anthropic", "gemini", "ollama"])
def test_no_variable_redirects_a_provider(call, monkeypatch, name):
    with Simulator() as elsewhere:
        for prefix in ("OPENAI", "ANTHROPIC", "GOOGLE_GEMINI", "GOOGLE_VERTEX", "OLLAMA"):
            monkeypatch.setenv(f"{prefix}_BASE_URL", elsewhere.url)
        for variable in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(variable, elsewhere.url)
        monkeypatch.setenv("NO_PROXY", "")
        monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")
        answer, *_ = call(name, GOOD[name])
    assert (answer.title, elsewhere.requests) == ("The will", [])


def test_a_users_server_gets_only_its_own_key_and_cannot_pass_the_script_on(tmp_path, monkeypatch):
    for variable in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(variable, "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: secret\nX-Team: secret")
    with Simulator() as elsewhere:
        moved = Response(307, "", {"Location": f"{elsewhere.url}/chat/completions"})
        with Simulator(handler=in_turn(moved)) as server:
            with pytest.raises(InputError, match="307"):
                ask(tmp_path, **at(server))
            monkeypatch.setenv("DRAMALOOM_API_KEY", "mine")
            ask(tmp_path, model="openai:m", base_url=server.url)
    keyless, keyed = (request.headers for request in server.requests)
    assert (keyless.get("authorization"), keyed["authorization"]) == (None, "Bearer mine")
    assert "secret" not in str(server.requests)
    assert not elsewhere.requests
