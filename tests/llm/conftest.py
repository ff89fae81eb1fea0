import pytest

from dramaloom.llm import endpoint
from dramaloom.llm.providers import COMPATIBLE, PROVIDERS


@pytest.fixture(autouse=True)
def config(tmp_path, monkeypatch):
    """The user's config file. It starts absent, with no key set and with short backoffs."""
    path = tmp_path / "config.toml"
    monkeypatch.setenv("DRAMALOOM_CONFIG", str(path))
    for provider in (*PROVIDERS.values(), COMPATIBLE):
        for name in provider.keys:
            monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(endpoint, "FIRST_BACKOFF_SECONDS", 0.002)
    return path
