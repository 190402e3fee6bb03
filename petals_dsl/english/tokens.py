"""Text to sentences of tokens, with exact offsets."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, pairwise
from operator import itemgetter

from petals_dsl.english.token_pattern import LEADING_ABBREVIATION, SMILEY, TOKEN
from petals_dsl.model.inputs import Span

# Parsing costs the square of a sentence's length, so a longer one is cut.
MAX_SENTENCE_TOKENS = 150

_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_LIST_MARKER = re.compile(r"\s*(?:[-*•–·▪#]+|\(?(?:\d{1,2}|[a-z])[.)])\s")
_GREETING = re.compile(r"\s*(?:dear|hi|hello|hey|good \w+|yours|best|kind|regards|sincerely|love|thanks)\b", re.I)
_SMILEY = re.compile(SMILEY)
_CLOCK_TIME = re.compile(r"\d ?[ap]m\.\Z", re.I)
_STOPS = ".!?…。！？"
_CLOSERS = {")", "]", "”", "’", "»", "''"}
# With a capital, these are good evidence of a new sentence.
_OPENER = re.compile(
    "The|A|An|This|That|These|Those|There|He|She|It|We|They|You|My|His|Her|Our|Their|Your|In|On|At|But|And|So|Then"
    "|However|When|If|After|Before|Because|What|Why|How|Also|For|As"
)
# A line that ends in one of these runs on.
_JOINER = re.compile("the|a|an|of|to|in|on|at|for|with|from|by|and|or|but|that|because|my|is|are|was|were|,|-")
# Hard-wrapped lines are between these lengths.
_SHORT_LINE, _LONG_LINE = 45, 110


def tokenise(text: str, start: int = 0, end: int | None = None) -> list[list[Span]]:
    """The sentences of `text[start:end]`. Every character but white space is in exactly one token."""
    return list(stream_sentences(text, start, len(text) if end is None else end))


def stream_sentences(text: str, start: int, end: int) -> Iterator[list[Span]]:
    """The same, one at a time."""
    for _, tokens in groupby(_tokens(text, start, min(end, len(text))), key=itemgetter(0)):
        for sentence in _sentences(text, map(itemgetter(1), tokens)):
            yield from _cut(text, sentence)


def _tokens(text: str, start: int, end: int) -> Iterator[tuple[int, Span]]:
    """Each token, with the number of its passage: a run of lines that a sentence may cross."""
    edges = chain([start], (match.end() for match in _LINE_BREAK.finditer(text, start, end)), [end])
    passage, above, last, wrapped = 0, "", "", False
    for line_start, line_end in pairwise(edges):
        line = text[line_start:line_end].strip()
        token = TOKEN.search(text, line_start, line_end)
        if last:
            wrapped = token is not None and _runs_on(above, last, line, token[0], wrapped)
            passage += not wrapped
        for token in TOKEN.finditer(text, line_start, line_end):
            yield passage, token.span()
        above, last = line, token[0] if token else ""


def _runs_on(above: str, last: str, line: str, first: str, wrapped: bool) -> bool:
    """Is the break between two lines mere wrapping? `wrapped` says whether the break before `above` was."""
    if _LIST_MARKER.match(line) or above.startswith("#"):
        return False
    if _GREETING.match(above) and len(above.split()) <= 5 and (last == "," or not first.islower()):
        return False
    if _JOINER.fullmatch(last) or LEADING_ABBREVIATION.fullmatch(last):
        return True
    if _OPENER.fullmatch(first) or (last[-1] in _STOPS and not first.islower()):
        return False
    room_to_spare = len(above) + len(first) < 0.6 * len(line) and not wrapped
    if first.islower():
        return not (room_to_spare and len(above) < _SHORT_LINE and len(line) > _SHORT_LINE)
    return not room_to_spare and (wrapped or len(above) >= _SHORT_LINE) and len(above) <= _LONG_LINE


def _sentences(text: str, tokens: Iterable[Span]) -> Iterator[list[Span]]:
    spans: list[Span] = []
    stop, last, quoted = "", "", False
    for span in tokens:
        word = text[span[0] : span[1]]
        if stop:
            touches = spans[-1][1] == span[0]
            closes = word in _CLOSERS or (word == '"' and quoted) or (word in "'\"" and touches)
            if not (closes or word[0] in _STOPS or _SMILEY.match(word)):
                if _ends_sentence(stop, last, word) and not (word.islower() and _closes_a_time(text, spans[-1][1])):
                    yield spans
                    spans = []
                stop = ""
        if word == '"':
            quoted = not quoted
        elif word[-1] in _STOPS and not (len(spans) == 1 and _LIST_MARKER.match(f"{last}{word} ")):
            stop = word
        spans.append(span)
        last = word
    yield spans


def _closes_a_time(text: str, end: int) -> bool:
    """The stop of "9 AM." may belong to the abbreviation."""
    return bool(_CLOCK_TIME.search(text, max(0, end - len("9 AM.")), end))


def _ends_sentence(stop: str, last: str, following: str) -> bool:
    """`last` is the stop itself, or a quote, bracket or smiley after it."""
    if following in ",;:":
        return False
    if stop[0].isalpha():
        name = stop[:-1].lower()
        if name in ("etc", "a.m", "p.m") and following == "I":
            return True
        if name == "etc":
            return following[0].isupper()
        return bool(_OPENER.fullmatch(following)) and not LEADING_ABBREVIATION.fullmatch(stop)
    trails_off = stop == "…" or ".." in stop
    quotes_speech = stop != "." and last != stop and not _SMILEY.match(last)
    return not (following[0].islower() and (trails_off or quotes_speech))


def _cut(text: str, spans: list[Span]) -> Iterator[list[Span]]:
    """Pieces within the limit, ending at a comma or semicolon where one is near."""
    first = 0
    while len(spans) - first > MAX_SENTENCE_TOKENS:
        limit = first + MAX_SENTENCE_TOKENS
        ends = range(limit, limit - MAX_SENTENCE_TOKENS // 2, -1)
        end = next((end for end in ends if text[spans[end - 1][0]] in ",;"), limit)
        yield spans[first:end]
        first = end
    yield spans[first:]
