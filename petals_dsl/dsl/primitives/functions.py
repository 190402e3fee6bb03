"""The built-in functions."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any, NamedTuple

from petals_dsl.dsl.primitives import letters, wordforms
from petals_dsl.dsl.primitives.attributes import FILLING
from petals_dsl.dsl.primitives.labels import PENN_TAGS
from petals_dsl.dsl.primitives.links import subtree
from petals_dsl.dsl.values import CAN_SAY, LOOPS, Type
from petals_dsl.english import inflection
from petals_dsl.english.spelling import normalise
from petals_dsl.model import NO_WORD, Word
from petals_dsl.model.prose import derived


class Parameter(NamedTuple):
    name: str
    types: tuple[Type, ...]
    choices: frozenset[str] | None = None


class Function(NamedTuple):
    parameters: tuple[Parameter, ...]
    returns: Type
    about: str
    call: Callable[..., Any]
    # With this set, `call` takes the named values first.
    needs: str | None = None


_WORD = Parameter("word", (Type.WORD,))
_WORDS = Parameter("words", (Type.WORDS,))
_TEXT = Parameter("text", (Type.TEXT,))
_NUMBER = Parameter("number", (Type.NUMBER,))
_LEXEME = Parameter("word", (Type.WORD, Type.TEXT))
_PART = Parameter("part", (Type.TEXT, Type.LIST))
_OPEN_CLASSES = frozenset({"NOUN", "VERB", "ADJ", "ADV"})
_IN_A_WORD = re.compile(r"\w")
_RULE = Parameter("rule", (Type.RULE,))
_ENTRY = Parameter("entry", (Type.RULE, Type.IDEA, Type.CLASS, Type.CAVEAT, Type.EXAMPLE))


def _form(tag: str, about: str) -> Function:
    return Function((_LEXEME,), Type.TEXT, about, partial(wordforms.form, tag=tag))


def _about_learner(parameter: Parameter, returns: Type, method: str, about: str) -> Function:
    ask = attrgetter(method)
    return Function((parameter,), returns, about, lambda env, entry: ask(env["learner"])(entry), "learner")


@lru_cache(maxsize=1024)
def _parts(part: str | frozenset[str]) -> tuple[str, ...]:
    return tuple(filter(None, (normalise(part),))) if isinstance(part, str) else tuple(part)


def _stretch(first: Word, last: Word) -> Sequence[Word]:
    return first.sentence.words[first.index : last.index + 1] if first.sentence is last.sentence else ()


def _phrase(word: Word) -> Sequence[Word]:
    words = [member for member in subtree(word) if member.upos != "PUNCT"]
    return _stretch(words[0], words[-1]) if words else ()


@lru_cache(256)
def _first_words(part: str | frozenset[str]) -> frozenset[str]:
    return frozenset(phrase.partition(" ")[0] for phrase in _parts(part))


def _similarity(one: str, other: str) -> float:
    from rapidfuzz.distance import Indel

    return Indel.normalized_similarity(one.lower(), other.lower()) if one and other else 0.0


def _without_ending(text: str, ending: str) -> str:
    return text[: -len(ending)] if ending and text.lower().endswith(ending) else ""


def _share_in(text: str, other: str) -> float:
    words, others = (set(re.findall(r"[\w']+|[,;:?!]", normalise(each))) for each in (text, other))
    return len(words & others) / len(words) if words else 0.0


def _has_words(text: str, words: str) -> bool:
    """The words differ with each error, so a pattern made of them would be compiled at every call."""
    text, words, start = normalise(text), normalise(words), -1
    while words and (start := text.find(words, start + 1)) >= 0:
        if not ((start and _IN_A_WORD.match(text, start - 1)) or _IN_A_WORD.match(text, start + len(words))):
            return True
    return False


def _same_words(one: Sequence[Word], other: Sequence[Word]) -> bool:
    return sorted(word.lower for word in one) == sorted(word.lower for word in other)


FUNCTIONS = {
    "base-form": _form("VB", 'The verb with no ending: "go".'),
    "s-form": _form("VBZ", 'The verb as used with he, she or it: "goes".'),
    "past-form": _form("VBD", 'The past tense: "went".'),
    "participle-form": _form("VBN", 'The past participle: "gone".'),
    "ing-form": _form("VBG", 'The -ing form: "going".'),
    "singular-form": _form("NN", 'The singular noun: "child".'),
    "plural-form": _form("NNS", 'The plural noun: "children".'),
    "comparative-form": _form("JJR", 'The one-word comparative: "bigger".'),
    "superlative-form": _form("JJS", 'The one-word superlative: "biggest".'),
    "form": Function(
        (_LEXEME, Parameter("tag", (Type.TEXT,), PENN_TAGS)),
        Type.TEXT,
        'The form with a Penn tag: `form("make", verb.tag)`.',
        wordforms.form,
    ),
    "can-be": Function(
        (_TEXT, Parameter("label", (Type.TEXT,), PENN_TAGS | _OPEN_CLASSES)),
        Type.TRUTH,
        'The dictionary has this spelling as a class or a form, whatever the tagger said: `can-be(word, "VBN")`.',
        wordforms.can_be,
    ),
    "lemma-as": Function(
        (_WORD, Parameter("class", (Type.TEXT,), _OPEN_CLASSES)),
        Type.TEXT,
        'Its dictionary form as a "NOUN", "VERB", "ADJ" or "ADV".',
        wordforms.lemma_as,
    ),
    "in-dictionary": Function(
        (_TEXT,), Type.TRUTH, "It is a correctly spelt word.", lambda text: inflection.is_known(normalise(text))
    ),
    "lower-case": Function((_TEXT,), Type.TEXT, "The text in small letters.", partial(derived, str.lower)),
    "capitalise": Function(
        (_TEXT,),
        Type.TEXT,
        "The text with a capital first.",
        partial(derived, lambda text: text[:1].upper() + text[1:]),
    ),
    "letters": Function(
        (_TEXT,),
        Type.TEXT,
        "Only its letters and digits, in small letters.",
        lambda text: "".join(filter(str.isalnum, text.lower())),
    ),
    "length": Function((_TEXT,), Type.NUMBER, "How many characters it has.", len),
    "starts-with": Function(
        (_TEXT, _PART),
        Type.TRUTH,
        "It starts with this text, or with one in this list, in any case.",
        lambda text, part: normalise(text).startswith(_parts(part)),
    ),
    "ends-with": Function(
        (_TEXT, _PART),
        Type.TRUTH,
        "It ends with this text, or with one in this list, in any case.",
        lambda text, part: normalise(text).endswith(_parts(part)),
    ),
    "contains": Function(
        (_TEXT, _PART),
        Type.TRUTH,
        "It contains this text, or one in this list, in any case.",
        lambda text, part: any(map(normalise(text).__contains__, _parts(part))),
    ),
    "opens": Function(
        (_TEXT, _PART),
        Type.TRUTH,
        "It is the first word of this phrase, or of one in this list.",
        lambda text, part: normalise(text) in _first_words(part),
    ),
    "share-in": Function(
        (_TEXT, _TEXT), Type.NUMBER, "The share of the first text's words that the second has, from 0 to 1.", _share_in
    ),
    "has-sign": Function(
        (_TEXT, Parameter("sign", (Type.TEXT,))),
        Type.TRUTH,
        "It contains exactly this. To the other tests, every kind of apostrophe is the same.",
        lambda text, sign: bool(sign) and sign in text,
    ),
    "has-words": Function(
        (_TEXT, Parameter("words", (Type.TEXT,))), Type.TRUTH, "It contains these whole words, in any case.", _has_words
    ),
    "without-ending": Function(
        (_TEXT, Parameter("ending", (Type.TEXT,))),
        Type.TEXT,
        "The text less this ending, if it has it.",
        _without_ending,
    ),
    "without-start": Function(
        (_TEXT, Parameter("start", (Type.TEXT,))),
        Type.TEXT,
        "The text less this start, if it has it.",
        lambda text, start: text[len(start) :] if start and text.lower().startswith(start.lower()) else "",
    ),
    "last-letter": Function(
        (_TEXT,), Type.TEXT, "Its last character, as a small letter.", lambda text: text[-1:].lower()
    ),
    "undoubled": Function((_TEXT,), Type.TEXT, 'With each double consonant single: "adres".', letters.undoubled),
    "shared-start": Function((_TEXT, _TEXT), Type.TEXT, "The letters that both start with.", letters.shared_start),
    "differing-letters": Function(
        (_TEXT, _TEXT),
        Type.TEXT,
        'The first text, less the start and the end that both share: "ei" for "freind" and "friend".',
        letters.differing_letters,
    ),
    "differ-by": Function(
        (_TEXT, _TEXT, _PART, _PART),
        Type.TRUTH,
        'They differ in one place, where each has its part, or one from its list: `differ-by(old, new, "ei", "ie")`.',
        lambda text, other, part, other_part: letters.differ_by(text, other, _parts(part), _parts(other_part)),
    ),
    "similarity": Function((_TEXT, _TEXT), Type.NUMBER, "How alike two spellings are, from 0 to 1.", _similarity),
    "phrase": Function((_WORD,), Type.WORDS, "The word with all that depends on it.", _phrase),
    "stretch": Function((_WORD, _WORD), Type.WORDS, "The words from one to the other, both included.", _stretch),
    "between": Function(
        (_WORD, _WORD),
        Type.WORDS,
        "The words after the first and before the second.",
        lambda first, last: _stretch(first.next, last.previous) if first.next is not NO_WORD else (),
    ),
    "same-words": Function((_WORDS, _WORDS), Type.TRUTH, "Both have the same words, in any order.", _same_words),
    "min": Function((_NUMBER, _NUMBER), Type.NUMBER, "The smaller number.", min),
    "max": Function((_NUMBER, _NUMBER), Type.NUMBER, "The larger number.", max),
    "can-say": Function(
        (Parameter("tag", (Type.TEXT,)),),
        Type.TRUTH,
        "This tag's wording can be produced for this error (the thesis's canfix, canfixe and canmap).",
        lambda env, tag: env[CAN_SAY](tag, env),
        CAN_SAY,
    ),
    "applies": Function(
        (Parameter("caveat", (Type.CAVEAT,)),),
        Type.TRUTH,
        "The caveat's own `when` holds for this error.",
        lambda env, caveat: caveat.applies(env),
        FILLING,
    ),
    "ready": _about_learner(
        Parameter("entry", (Type.RULE, Type.IDEA)),
        Type.TRUTH,
        "competence.ready",
        "The learner is ready to learn it (userready).",
    ),
    "taught": _about_learner(
        _RULE, Type.TRUTH, "competence.taught", "Their coursebook has reached it, or no unit holds it back."
    ),
    "mastered": _about_learner(_RULE, Type.TRUTH, "competence.mastered", "Corrected texts show that they can use it."),
    "struggling": _about_learner(
        _RULE, Type.TRUTH, "competence.struggling", "They broke it in several texts, and more often than they used it."
    ),
    "errors-before": _about_learner(
        _RULE, Type.NUMBER, "errors_before", "How often they broke it in their latest texts."
    ),
    "uses-before": _about_learner(
        _RULE, Type.NUMBER, "uses_before", "How often they used it well in their latest texts."
    ),
    "errors-here": _about_learner(
        _RULE, Type.NUMBER, "errors_here", "How often it was already explained in this text."
    ),
    "first-here": _about_learner(_RULE, Type.TEXT, "first_here", "The words around its first error in this text."),
    "awareness": _about_learner(
        _ENTRY, Type.NUMBER, "awareness.of", "How well they remember being told it, from 0 to 1 (getaware)."
    ),
    "times-told": _about_learner(_ENTRY, Type.NUMBER, "awareness.times_told", "How often they have been told it."),
    "fewest-tellings": _about_learner(
        Parameter("entries", tuple(LOOPS)),
        Type.NUMBER,
        "awareness.fewest_tellings",
        "The least `times-told` among them.",
    ),
    "told-here": _about_learner(_ENTRY, Type.TRUTH, "awareness.told_here", "They have been told it in this text."),
}
