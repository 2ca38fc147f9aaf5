import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("CORPUSTOOLS_EXAMPLES", "40")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpora():
    if not os.environ.get("CORPUSTOOLS_CORPORA"):
        pytest.skip("CORPUSTOOLS_CORPORA is not set")
    return Path(os.environ["CORPUSTOOLS_CORPORA"])


def spelt(text):
    return (text if text.startswith("PAR1") else text.replace("→", "\t")).encode(errors="surrogateescape")


@pytest.fixture
def saved(tmp_path):
    """Save text, with an arrow for each tab, and give its path."""

    def save(text, name="input"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else spelt(text))
        return path

    return save
