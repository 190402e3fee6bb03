"""Errors in writing a word down: confused words, spelling, capitals and punctuation."""

from random import Random

from petals_dsl.training.drafts import Draft, Token
from petals_dsl.training.error_kinds import ErrorKinds

WRITING = ErrorKinds()

# A word and its tag, then what learners write for it, as "form" or "form/tag/UPOS".
_CONFUSIONS = {
    "a DT": "an the", "an DT": "a", "the DT": "a", "this DT": "these", "these DT": "this", "those DT": "that",
    "many JJ": "much", "much JJ": "many", "few JJ": "little", "was VBD": "were", "were VBD": "was",
    "am VBP": "are", "other JJ": "another/DT/DET others", "all DT": "every each", "any DT": "no some",
    "their PRP$": "there/EX/PRON they/PRP/PRON", "there EX": "their/PRP$/PRON it/PRP/PRON",
    "your PRP$": "you/PRP/PRON", "than IN": "then/RB/ADV that as", "then RB": "than/IN/ADP", "too RB": "to/IN/ADP",
    "to TO": "for/IN/SCONJ", "i PRP": "me", "he PRP": "him", "she PRP": "her", "they PRP": "them",
    "me PRP": "I", "him PRP": "he", "them PRP": "they", "who WP": "which/WDT/PRON", "which WDT": "who/WP/PRON",
    "that WDT": "what/WP/PRON", "not RB": "no", "well RB": "good/JJ/ADJ", "anything NN": "nothing",
    "since IN": "from",
}  # fmt: skip


@WRITING.at("DT JJ VBD VBP PRP PRP$ EX IN RB TO WP WDT NN", 0.05)
@WRITING.at("EX IN", 0.05)
def _confuse(draft: Draft, token: Token, random: Random) -> None:
    if choices := _CONFUSIONS.get(f"{token.lower} {token.tag}"):
        token.respell(*random.choice(choices.split()).split("/"))


@WRITING.at("RB VBZ POS", 0.2)
@WRITING.at("VBP", 0.3)
def _drop_apostrophe(draft: Draft, token: Token, random: Random) -> None:
    host = draft.beside(token, -1)
    if host and token.head and token.lower in ("n't", "nt", "'s", "s", "'m", "'re", "'ve"):
        if token.tag == "POS":
            host.respell(host.form.removesuffix("s") + "s", {"NN": "NNS"}.get(host.tag, ""))
        elif host.upos in ("NOUN", "PROPN"):
            return
        elif host.lower + token.lower in ("it's", "you're"):
            host.respell("its" if host.lower == "it" else "your", "PRP$")
        elif host.lower != "we":
            host.respell(host.form + token.lower.replace("'", ""))
        draft.remove(token)


@WRITING.at("PRP$", 0.3)
def _add_apostrophe(draft: Draft, token: Token, random: Random) -> None:
    if token.lower == "its":
        token.respell("it", "PRP")
        draft.insert(token, "'s PART POS case", token, step=1)


@WRITING.at("NN NNS JJ RB VB VBP VBZ VBD VBN VBG", 0.025)
@WRITING.at("IN", 0.004)
def _misspell(draft: Draft, token: Token, random: Random) -> None:
    word = token.lower
    if len(word) > 3 and word.isalpha():
        at = random.randrange(1, len(word) - 1)
        before, letter, after = word[:at], word[at], word[at + 1 :]
        vowel = random.choice("aeiou") if letter in "aeiouy" else ""
        token.respell(before + random.choice([vowel + after, letter * 2 + after, after[0] + letter + after[1:]]))


@WRITING.at("PRP", 0.1)
@WRITING.at("NNP JJ", 0.06)
def _drop_capital(draft: Draft, token: Token, random: Random) -> None:
    token.form = token.form.lower()


@WRITING.at(", .", 0.2)
def _drop_punctuation(draft: Draft, token: Token, random: Random) -> None:
    if token.tag == "," or token is draft.tokens[-1]:
        draft.remove(token)
