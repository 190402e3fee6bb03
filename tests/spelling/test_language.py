import pytest

from petals_dsl.english.language import is_foreign


@pytest.mark.parametrize(
    "sentence",
    [
        "I lik swiming evry wekend",
        "Peple shoud halp ech othr",
        "Mi mather is a techer",
        "We ate paella de marisco in Spain",
        "Ana Ruiz met Wei Zhang",
    ],
)
def test_english_is_english_however_it_is_spelt(sentence):
    assert not is_foreign(sentence.split())


@pytest.mark.parametrize(
    "sentence",
    [
        "No me gusta el chocolate",
        "La situation est grave pour les parents",
        "Ich war gestern in der Stadt",
        "Saya suka makan nasi goreng",
        "Я люблю читать книги",
        "我喜欢学习英语",
    ],
)
def test_other_languages_are_foreign(sentence):
    assert is_foreign(sentence.split())
