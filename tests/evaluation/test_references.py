"""Against reference libraries and the real text models. Each test skips without its library."""

import random

import pytest
from pytest import approx

from dramaloom.evaluation.likeness import bert_score
from dramaloom.evaluation.stats import jensen_shannon, kendall_tau, wilcoxon
from dramaloom.evaluation.text_models import BERT, BERT_LAYER, HubModels


@pytest.fixture(scope="module")
def models():
    pytest.importorskip("sentence_transformers")
    return HubModels()


@pytest.mark.parametrize("seed", range(5))
def test_statistics_agree_with_scipy(seed):
    stats, distance = map(pytest.importorskip, ("scipy.stats", "scipy.spatial.distance"))
    dice = random.Random(seed)
    for size in (9, 200):
        differences = [dice.randint(-4, 6) for _ in range(size)]
        assert wilcoxon(differences) == approx(stats.wilcoxon(differences).pvalue)
        assert kendall_tau(differences) == approx(stats.kendalltau(range(size), differences)[0])
    ours, theirs = dice.choices("abcd", k=20), dice.choices("bcde", k=31)
    counts = ([one.count(letter) for letter in "abcde"] for one in (ours, theirs))
    assert jensen_shannon(ours, theirs) == approx(distance.jensenshannon(*counts, base=2) ** 2)


def test_bert_score_agrees_with_its_authors_library(models):
    library = pytest.importorskip("bert_score")
    ours = ["Ada pulls off a wet glove on the dock.", "她在码头摘下手套。"]
    theirs = ["A woman bares her hand beside the river at night.", "女人站在河边，露出右手。"]
    expected = library.score(ours, theirs, model_type=BERT, num_layers=BERT_LAYER)
    for index, pair in enumerate(zip(ours, theirs, strict=True)):
        assert bert_score(models, *pair) == approx([float(x[index]) for x in expected], abs=1e-4)


def test_the_models_tell_contradiction_and_likeness(models):
    state = "Ada's hands are bare."
    broken, mended = models.contradiction(
        [(state, "Ada waves, wearing gloves on her hands."), (state, "Ada waves a bare hand.")]
    )
    assert broken > 0.5 > mended
    told, chinese, other = models.embed(["The lead steals a key.", "主角偷走了钥匙。", "It snows."])
    assert told @ told == approx(1)
    assert told @ chinese > 0.7 > told @ other
