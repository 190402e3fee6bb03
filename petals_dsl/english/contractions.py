"""Short forms such as "don't" and "she's", and the words they stand for."""

from collections.abc import Sequence

from petals_dsl.english import inflection

_HELPERS = "do does did is are was were has have had would could should must need might"
NEGATIVES = {helper: f"{helper}n't" for helper in _HELPERS.split()} | {"can": "can't", "will": "won't"}
_WHOLE = {short: (helper, "not") for helper, short in NEGATIVES.items()} | {
    "cannot": ("can", "not"),
    "shan't": ("shall", "not"),
    "let's": ("let", "us"),
}
_ENDINGS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "s": "'s", "d": "'d"}
_NEVER_OWNERS = {"he", "she", "it", "that", "there", "here", "what", "where", "when", "who", "why", "how"}
_BETWEEN = {"not", "never", "already", "just", "always", "also", "ever", "only", "really", "still"}
# Each of these two endings stands for the first word, or for the second before a participle.
_READINGS = {"'s": ("is", "has"), "'d": ("would", "had")}
_ONLY_AFTER_HAVE = {"got", "been", "better"}


def split(word: str) -> tuple[str, ...]:
    """A short form's two words, or else the word alone. The endings 's and 'd stay as they are: see `readings`."""
    if whole := _WHOLE.get(word.lower()):
        return word[0] + whole[0][1:], whole[1]
    host, _, ending = word.rpartition("'")
    return (host, _ENDINGS[ending.lower()]) if host and ending.lower() in _ENDINGS else (word,)


def readings(words: Sequence[str], place: int) -> tuple[str, ...]:
    """What the word at `place` can also be written as, with its likeliest full form first. `words` are `split`."""
    word = words[place]
    if not place or word not in ("'s", "is", "has", "'d", "would", "had"):
        return (word,)
    ending = "'s" if word in ("'s", "is", "has") else "'d"
    may_own = ending == "'s" and words[place - 1] not in _NEVER_OWNERS
    usual, perfect = _READINGS[ending]
    following = next((each for each in words[place + 1 :] if each not in _BETWEEN), "")
    full: tuple[str, ...] = (usual,)
    if following in _ONLY_AFTER_HAVE:
        full = (perfect,) if following != "better" or ending == "'d" else (usual,)
    elif any(following in inflection.forms(lemma, "VBN") for lemma in inflection.lemmas(following, "VERB")):
        is_base = following in inflection.lemmas(following, "VERB")
        full = (usual, perfect) if ending == "'s" or is_base else (perfect,)
    if word == ending:
        return (word, *full) if may_own else (*full, word)
    return (word, ending) if word in full and not may_own else (word,)
