"""The tagger measured as AutoTutor's was (Olde et al.): the lexicon's first choice, its set, and the network."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import NormalDist, fmean
from typing import NamedTuple

from petals_dsl.english.conllu_rows import Row
from petals_dsl.english.conventions import harmonise
from petals_dsl.english.dictionary import COLUMNS
from petals_dsl.english.inflection import lemmas
from petals_dsl.english.lemmatiser import lemma_of
from petals_dsl.english.model import Model
from petals_dsl.english.network import Network
from petals_dsl.english.spelling import normalise
from petals_dsl.training.treebanks import Treebank

# How often each word had each universal tag.
Lexicon = dict[str, Counter[str]]


class Detection(NamedTuple):
    hit_rate: float
    false_alarm_rate: float
    d_prime: float


class WordClass(NamedTuple):
    incidence: float
    lexicon_first_choice: Detection
    lexicon_set_hit_rate: float
    network: Detection


class Results(NamedTuple):
    words: int
    metrics: dict[str, float]
    classes: dict[str, WordClass]


def evaluate_tagger(model: Model, test: Treebank, train: Sequence[Treebank] = ()) -> Results:
    """With `train`, the lexicon's figures are for one counted from it. The network always uses the model's own."""
    gold = [row for rows in test for row in rows]
    words = [normalise(row.form) for row in gold]
    predictions = Network(model).predict([[row.form for row in rows] for rows in test])
    found = [
        replace(row, lemma=lemma_of(normalise(row.form), tag), upos=upos, tag=tag, head=head, role=role)
        for rows, prediction in zip(test, predictions, strict=True)
        for row, (upos, tag), head, role in zip(rows, *prediction, strict=True)
    ]
    lexicon = _count_lexicon(train) if train else _model_lexicon(model)
    sets = [_candidates(word, lexicon) for word in words]
    truth = [row.upos for row in gold]
    first_choices = [candidates[0] if candidates else "" for candidates in sets]
    in_set = [upos in candidates for upos, candidates in zip(truth, sets, strict=True)]
    chosen = [row.upos for row in found]
    classes = {
        upos: WordClass(
            count / len(gold),
            _detection(upos, truth, first_choices),
            fmean(hit for true, hit in zip(truth, in_set, strict=True) if true == upos),
            _detection(upos, truth, chosen),
        )
        for upos, count in Counter(truth).most_common()
    }
    harmonised: list[Row] = []
    for rows in test:
        copies = [replace(row) for row in rows]
        harmonise(copies)
        harmonised += copies
    metrics = {
        "lexicon_first_choice": fmean(map(str.__eq__, truth, first_choices)),
        "lexicon_set": fmean(in_set),
        "lexicon_set_size": fmean(map(len, sets)),
        **_accuracies(gold, found),
        **{f"{name}_harmonised": share for name, share in _accuracies(harmonised, found).items()},
    }
    # Pronouns and determiners are their own lemmas here, by design.
    pairs = [(g, f) for g, f in zip(gold, found, strict=True) if g.lemma and g.upos not in ("PRON", "DET")]
    if pairs:
        metrics["lemma"] = fmean(normalise(g.lemma) == f.lemma for g, f in pairs)
    return Results(len(gold), metrics, classes)


def _accuracies(gold: list[Row], found: list[Row]) -> dict[str, float]:
    """As in the CoNLL 2018 shared task: punctuation counts, and a relation's subtype does not."""
    pairs = list(zip(gold, found, strict=True))
    return {
        "upos": fmean(g.upos == f.upos for g, f in pairs),
        "xpos": fmean(g.tag == f.tag for g, f in pairs),
        "uas": fmean(g.head == f.head for g, f in pairs),
        "las": fmean(g.head == f.head and g.role.split(":")[0] == f.role.split(":")[0] for g, f in pairs),
    }


def _detection(upos: str, truth: list[str], choices: list[str]) -> Detection:
    present = truth.count(upos)
    absent = len(truth) - present
    hits = sum(true == choice == upos for true, choice in zip(truth, choices, strict=True))
    false_alarms = choices.count(upos) - hits
    hit_rate, false_alarm_rate = hits / present, false_alarms / max(absent, 1)
    return Detection(hit_rate, false_alarm_rate, _z(hit_rate) - _z(false_alarm_rate))


def _z(rate: float) -> float:
    """Held within 0.01 and 0.99, which keeps d' finite and gives it the ceiling it has in the paper's table."""
    return NormalDist().inv_cdf(min(max(rate, 0.01), 0.99))


def _candidates(word: str, lexicon: Lexicon) -> list[str]:
    """Commonest first. As in the paper, a dictionary without frequencies backs the lexicon up."""
    if word in lexicon:
        return [upos for upos, _ in lexicon[word].most_common()]
    return [upos for upos in COLUMNS if lemmas(word, upos)]


def _count_lexicon(treebanks: Sequence[Treebank]) -> Lexicon:
    lexicon: Lexicon = defaultdict(Counter)
    for treebank in treebanks:
        for rows in treebank:
            for row in rows:
                lexicon[normalise(row.form)][row.upos] += 1
    return lexicon


def _model_lexicon(model: Model) -> Lexicon:
    lexicon: Lexicon = defaultdict(Counter)
    words = ["", *model.inventory.words]
    for cell, count in model.lexicon.T.tolist():
        word, tag = divmod(cell, len(model.inventory.tags))
        lexicon[words[word]][model.inventory.tags[tag][0]] += count
    return lexicon
