import pytest

import corpustools


@pytest.mark.parametrize(
    ("name", "least"), [("ewt", 0.944), ("brown", 0.969), ("mte-cs", 0.903), ("cs-pdt", 0.81)]
)
def test_accuracy(name, least, corpora):
    model = corpustools.train(corpora / f"splits/{name}.train.tsv")
    assert corpustools.evaluate(corpora / f"splits/{name}.test.tsv", model=model).accuracy >= least
