import pytest
from hypothesis import HealthCheck, settings

from dramaloom.llm.providers import COMPATIBLE, PROVIDERS

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def a_new_user(tmp_path_factory, monkeypatch):
    """No test sees the real config, workspaces or keys, so none can reach a provider."""
    home = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("DRAMALOOM_CONFIG", str(home / "config.toml"))
    monkeypatch.setenv("DRAMALOOM_DATA", str(home / "data"))
    for provider in (*PROVIDERS.values(), COMPATIBLE):
        for name in provider.keys:
            monkeypatch.delenv(name, raising=False)
