"""What can follow a dot: `verb.lemma`, `rule.level`, `error.fix`."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple, get_args

from petals_dsl.dsl.primitives import wordforms
from petals_dsl.dsl.primitives.labels import CATEGORIES, PENN_TAGS, ROLES, WORD_CLASSES
from petals_dsl.dsl.values import CAN_SAY, Env, Type
from petals_dsl.english.spelling import normalise
from petals_dsl.model import NO_WORD, FoundBy


class Attribute(NamedTuple):
    type: Type
    about: str
    # A function, or just the name of a Python attribute.
    get: Callable[[Any], Any] | str
    choices: frozenset[str] | None = None
    # Set when `get` gives a template, which is then filled in.
    needs: str | None = None


def _read(kind: Type, field: str, about: str, choices: frozenset[str] | None = None) -> Attribute:
    return Attribute(kind, about, field, choices)


def _filled(field: str, about: str) -> Attribute:
    return Attribute(Type.TEXT, f"{about} Nothing if its slots cannot be filled.", attrgetter(field), needs=FILLING)


def _english_phrase(rule: Any) -> Callable[[Env], str]:
    """It is no prose, so it is never translated."""
    return lambda env: str(rule.phrase(env))


FILLING = "#filling"
PLANNING = frozenset({FILLING, CAN_SAY})

_ID = _read(Type.TEXT, "id", "Its id.")
_NAME = _read(Type.TEXT, "name", "Its name.")
_TEXT = _read(Type.TEXT, "text", "Its text.")
_LEVEL = _read(Type.LEVEL, "level", "The level at which it is taught.")
_IDEAS = _read(Type.IDEAS, "ideas", "The ideas it uses.")
_COUNT = Attribute(Type.NUMBER, "How many there are.", len)
_CHANGES = frozenset({"add", "remove", "replace", "move", "unknown"})
_SOURCES = frozenset(get_args(FoundBy))

ATTRIBUTES: dict[Type, dict[str, Attribute]] = {
    Type.WORD: {
        "text": _read(Type.TEXT, "text", "The word as it was typed."),
        "lower": _read(Type.TEXT, "lower", "The word in small letters."),
        "lemma": _read(Type.TEXT, "lemma", 'Its dictionary form: "go" for "went".'),
        "tag": _read(Type.TEXT, "tag", "Its Penn tag, which shows its form: VBZ, NNS.", PENN_TAGS),
        "class": _read(Type.TEXT, "upos", "Its universal word class: VERB, NOUN.", WORD_CLASSES),
        "role": _read(Type.TEXT, "role", "What it is to its head: nsubj, obj.", ROLES),
        "position": _read(Type.NUMBER, "index", "Its place in the sentence, from 0."),
        "sentence": Attribute(Type.WORDS, "All the words of its sentence.", lambda word: word.sentence.words),
        "written": Attribute(Type.WORDS, 'The whole written word it is part of: "don\'t" for "do".', wordforms.written),
        "capitalised": Attribute(Type.TRUTH, "It starts with a capital.", lambda word: word.text[:1].isupper()),
        "misspelt": Attribute(Type.TRUTH, "It is neither in the dictionary nor a name.", wordforms.is_misspelt),
        "starts-sentence": Attribute(Type.TRUTH, "Only punctuation comes before it.", wordforms.starts_sentence),
        "attached": Attribute(
            Type.TRUTH, "No space comes before it.", lambda word: word.index > 0 and word.previous.end == word.start
        ),
        "mentioned-before": Attribute(
            Type.TRUTH,
            "It is used earlier, in either number: in its sentence or the 1,000 characters before.",
            wordforms.mentioned_before,
        ),
    },
    Type.WORDS: {
        "text": Attribute(Type.TEXT, "The words as they were typed.", wordforms.text_of),
        "lower": Attribute(Type.TEXT, "The words in small letters.", lambda words: normalise(wordforms.text_of(words))),
        "first": Attribute(Type.WORD, "The first of them.", lambda words: words[0] if words else NO_WORD),
        "last": Attribute(Type.WORD, "The last of them.", lambda words: words[-1] if words else NO_WORD),
        "count": _COUNT,
    },
    Type.ERROR: {
        "original": _read(Type.TEXT, "original", "The learner's words, as whole written words."),
        "fix": _read(Type.TEXT, "fix", "The words that replace them."),
        "change": _read(
            Type.TEXT, "change", 'What the fix does: "add", "remove", "replace", "move" or "unknown".', _CHANGES
        ),
        "old": _read(Type.WORDS, "old", "The parsed words that the fix takes out."),
        "new": _read(Type.WORDS, "new", "The words that it puts in. They are parsed unless a malrule made the fix."),
        "previous": _read(Type.WORD, "previous", "The learner's word before the error."),
        "next": _read(Type.WORD, "next", "The learner's word after the error."),
        "in-context": _read(Type.TEXT, "in_context", "The learner's words with a word or two around them."),
        "fixed-in-context": _read(Type.TEXT, "fixed_in_context", "The same stretch with the fix made."),
        "named": _read(Type.TEXT, "named", "All the words that its pattern named."),
        "sentence": _read(Type.TEXT, "sentence", "The learner's sentence."),
        "verdict": _read(
            Type.TEXT, "verdict", '"wrong", "depends" or "optional".', frozenset({"wrong", "depends", "optional"})
        ),
        "category": _read(Type.TEXT, "category", "ERRANT's name for its kind, such as VERB:SVA.", CATEGORIES),
        "withheld": _read(Type.TRUTH, "withheld", "Hints are on, the rule is deducible and the words are wrong."),
        "code": _read(Type.TEXT, "code", "The code that a pointer, an M2 file or LanguageTool gave it."),
        "found-by": _read(
            Type.TEXT,
            "found_by",
            '"malrule", "speller", "proofreader", "correction", "pointer", "m2" or "languagetool".',
            _SOURCES,
        ),
        "confidence": _read(Type.NUMBER, "confidence", "The speller's or proofreader's, from 0 to 1. Otherwise 1."),
        "sure": _read(Type.TRUTH, "sure", "Its confidence reaches the rule's `sure-from`."),
        "alternative": _read(
            Type.TEXT, "alternative", "The speller's next suggestion after `fix`. With no fix, one of two repairs."
        ),
        "second-alternative": _read(Type.TEXT, "second_alternative", "The suggestion or repair after that."),
        "also": _read(Type.TEXT, "also", "The text of a second rule, where one repair follows two."),
        "rests-on-a-fix": _read(Type.TRUTH, "rests_on_a_fix", "Its pattern named a word that another fix wrote."),
        "misspelling": _read(Type.TEXT, "misspelling", "A misspelt word that the fix changes for another reason too."),
        "respelling": _read(Type.TEXT, "respelling", "The right spelling of that word, before the other change."),
    },
    Type.LEARNER: {
        "level": _read(Type.LEVEL, "level", "The learner's level, or the default one."),
        "wordiness": _read(
            Type.NUMBER, "wordiness", "The length of their personality's paragraphs, where the whole corpus's is 1."
        ),
        "wants-hints": _read(Type.TRUTH, "wants_hints", "Answers that can be worked out are to be withheld."),
    },
    Type.RULE: {
        "id": _ID,
        "name": _NAME,
        "level": _LEVEL,
        "text": _TEXT,
        "class": _read(Type.CLASS, "error_class", "Its error class."),
        "general": _read(Type.TRUTH, "general", "It only says what holds for a whole class of edits."),
        "word-by-word": _read(Type.TRUTH, "word_by_word", "Each of its cases is a fact about one word or phrase."),
        "deducible": _read(Type.TRUTH, "deducible", "A learner can work the fix out from the rule."),
        "requires": _read(Type.RULES, "requires", "Its prerequisites."),
        "ideas": _IDEAS,
        "caveats": _read(Type.CAVEATS, "caveats", "Its caveats."),
        "examples": _read(Type.EXAMPLES, "examples", "Its examples."),
        "mapped": _filled("mapped", "The rule in the learner's words."),
        "reasoning": _filled("reasoning", "The fact that leads to the fix."),
        "contrast": _filled("contrast", "When the learner's form would be right."),
        "meaning": _filled("meaning", "What the sentence means as written."),
        "hint": _filled("hint", "Its hint."),
        "phrase": _filled("phrase", "The phrase to learn.")._replace(get=_english_phrase),
    },
    Type.CLASS: {"id": _ID, "name": _NAME, "text": _TEXT, "ideas": _IDEAS},
    Type.CAVEAT: {
        "id": _ID,
        "text": _filled("text", "Its text."),
        "in-general": _read(Type.TEXT, "in_general", "The exception, true without the learner's sentence."),
        "ideas": _IDEAS,
    },
    Type.IDEA: {"id": _ID, "name": _NAME, "text": _TEXT, "level": _LEVEL, "ideas": _IDEAS},
    Type.EXAMPLE: {"text": _TEXT},
    Type.PART: {
        "text": _read(Type.TEXT, "text", "The proposition or the stretch of prose that it starts with."),
        "tag": _read(Type.TEXT, "tag", "The tag of that proposition."),
        "wording": _read(Type.TEXT, "wording", "The wording that it is said as, if not its tag's own."),
        "term": _read(Type.TEXT, "term", "The name of the idea that it defines."),
        "last-tag": _read(Type.TEXT, "last_tag", "The tag of the proposition that the part ends with."),
        "last-length": _read(Type.NUMBER, "last_length", "How many words it says after its last question."),
        "rest": _read(Type.TEXT, "rest", "`text` without its first word."),
        "words": _read(Type.WORDS, "words", "In prose, the parsed words of `text`, with each quotation as X."),
        "whole": _read(Type.TRUTH, "whole", "It is whole sentences, and not a piece of one."),
        "comes-first": _read(Type.TRUTH, "comes_first", "In the paragraph, it stands before the other part."),
    },
    Type.RULES: {"count": _COUNT},
    Type.CAVEATS: {"count": _COUNT},
    Type.IDEAS: {"count": _COUNT},
    Type.EXAMPLES: {"count": _COUNT},
}
