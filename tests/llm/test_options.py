"""Options, the user's config and the doctor."""

import asyncio
import subprocess
import sys

import pytest

from benchmarks.simulator import Simulator
from dramaloom.errors import InputError
from dramaloom.llm.doctor import PROBE, diagnose, keys_set
from dramaloom.llm.models import Models
from dramaloom.llm.options import Limit, ModelOptions, Price
from tests.llm.asking import error


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("5", Limit(5, "dollars")),
        (" $0.50", Limit(0.5, "dollars")),
        ("200k tokens", Limit(200_000, "tokens")),
        ("1.5M Tokens", Limit(1_500_000, "tokens")),
        ("20,000tokens", Limit(20_000, "tokens")),
    ],
)
def test_budgets(text, limit):
    assert Limit.parse(text) == limit


@pytest.mark.parametrize(
    "options",
    [
        *({"budget": text} for text in ("", "-1", "200k", "5,5", "nan", "€5")),
        *({"price": text} for text in ("3", "a,b", "1,-2", "1,nan", "1,2,3,4")),
        *({"model": name} for name in ("", "gpt-4o", "openai:", "nope:x", "local:huge")),
        {"model": "local:folder/absent.gguf"},
        *({"model": "m", "base_url": url} for url in ("host:80", "http://", "http://h:x/v1")),
        {"base_url": "http://localhost/v1"},
        {"concurrency": 0},
        {"timeout": 0},
        {"timeout": float("nan")},
        {"context": 10},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        Models(ModelOptions(**options))


def test_a_key_in_an_address_is_refused_and_not_repeated():
    with pytest.raises(InputError, match="DRAMALOOM_API_KEY") as caught:
        ModelOptions("m", "http://user:secret@localhost/v1")
    assert "secret" not in str(caught.value)


def test_prices_are_listed_stated_or_asked_for():
    listed = Models(ModelOptions("anthropic:claude-sonnet-4-5", budget="5")).price("writer")
    assert listed == Price(input=3, output=15, cached=0.3, cache_write=3.75)
    stated = Models(ModelOptions("qwen:qwen-plus", budget="5", price="1,4,0.5")).price("writer")
    assert stated.cost(prompt=2e6, output=1e6, cached=1e6) == 5.5
    for name in ("qwen:qwen-plus", "openai:not-listed", "local"):
        assert Models(ModelOptions(name, budget="9k tokens")).price("writer") is None
        with pytest.raises(InputError, match="Give --price"):
            Models(ModelOptions(name, budget="5"))


def test_a_model_per_role_and_the_command_line_wins(config):
    assert Models().name("judge") == "local"
    config.write_text(
        'model = "openai:big"\n[roles]\nchecker = "local:tiny"\n'
        'writer = { model = "qwen:7b", base_url = "http://localhost/v1", context = 5080 }'
    )
    models = Models()
    names = [models.name(role) for role in ("planner", "checker", "writer")]
    assert names == ["openai:big", "local:tiny", "qwen:7b"]
    assert models.traits("writer").context == 5000
    assert Models(ModelOptions("kimi:k")).name("checker") == "kimi:k"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("model = ", "line 1|end of document"),
        ('roles.writter = "local"', "roles.writter"),
        ('api_key = "secret"', "api_key"),
        ('providers.nobody = "http://localhost"', "providers.nobody"),
        ('base_url = "http://localhost"', "needs a model"),
    ],
)
def test_a_broken_config_is_named(config, text, words):
    config.write_text(text)
    with pytest.raises(InputError, match=words) as caught:
        Models()
    assert "config.toml" in str(caught.value)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "small", "languages"),
    [
        ("local", False, ("en", "zh")),
        ("local:tiny", True, ("en",)),
        ("local:owner/Model-0.6B-GGUF", True, ("en", "zh")),
        ("local:owner/Model-30B-A3B", False, ("en", "zh")),
        ("ollama:model:1.5b", True, ("en", "zh")),
        ("openai:gpt-4o-mini", False, ("en", "zh")),
    ],
)
def test_traits(name, small, languages):
    traits = Models(ModelOptions(name)).traits("writer")
    assert (traits.small, traits.languages) == (small, languages)


def test_a_larger_context_is_honoured_up_to_the_models_own():
    sizes = (None, 4000, 50_000)
    models = [Models(ModelOptions("local:tiny", context=size)) for size in sizes]
    assert [each.traits("writer").context for each in models] == [1920, 3920, 5920]


def test_the_engine_takes_few_calls_at_once_whatever_is_asked():
    limits = [Models(ModelOptions(name, concurrency=32)).concurrency for name in ("local", "glm:m")]
    assert limits == [4, 32]


def test_nothing_heavy_is_imported_before_a_call():
    code = (
        "import sys; from dramaloom.llm.models import Models; Models().traits('writer');"
        "heavy = {'pydantic_ai', 'openai', 'numpy', 'xllamacpp', 'huggingface_hub', 'httpx2'};"
        "print(heavy & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_doctor_tells_usable_models_from_the_rest(tmp_path, config, monkeypatch):
    monkeypatch.setenv("DRAMALOOM_CACHE", str(tmp_path))
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    with Simulator() as good, Simulator(handler=lambda _: error(401, "bad sk-secret")) as bad:
        config.write_text(
            f'model = "sim"\nbase_url = "{good.url}"\n'
            f'providers = {{ openai = "{bad.url}", kimi = "{bad.url}" }}\n'
            '[roles]\nwriter = "openai:m"\nchecker = "kimi:m"\njudge = "local"'
        )
        found = {each.model: each for each in asyncio.run(diagnose())}
    usable = {model: each.usable for model, each in found.items()}
    assert usable == {"sim": True, "openai:m": False, "kimi:m": False, "local": None}
    assert found["sim"].roles == ("planner", "storyboard")
    assert "Set MOONSHOT_API_KEY" in found["kimi:m"].detail
    assert "sk-secret" not in str(found)
    assert [request.prompt for request in good.requests] == [PROBE]
    assert [name for name, held in keys_set().items() if held] == ["OPENAI_API_KEY"]
