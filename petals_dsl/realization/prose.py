"""An author's free prose as turns, through the discourse parser."""

from collections.abc import Sequence
from itertools import pairwise

from petals_dsl.discourse.parser import shipped_parser
from petals_dsl.discourse.quotations import hide_quotations
from petals_dsl.dsl.blocks.exchanges import JOINT
from petals_dsl.english.parser import analyse
from petals_dsl.model import Word
from petals_dsl.model.discourse import Join, Turn
from petals_dsl.realization.dialogue import Part, Script, stated
from petals_dsl.realization.sentences import finish


def prose_turns(text: str, script: Script) -> tuple[Turn, ...]:
    """The tutor starts. A sentence is only ever cut at its top relation, as smaller pieces do not stand alone."""
    parser = shipped_parser()
    units = parser.segment(analyse(hide_quotations(text)))
    if not units:
        return ()
    declared = {name: each.id for each in reversed(script.dialogues.relations) for name in each.parsed_as}
    joins = {join.span: join._replace(relation=declared.get(join.relation, JOINT)) for join in parser.join(units).joins}
    offsets = [*(unit[0].start for unit in units), len(text)]

    def part(start: int, end: int, whole: bool) -> Part:
        words = [word for unit in units[start:end] for word in unit]
        return _part(" ".join(text[offsets[start] : offsets[end]].split()), words, whole)

    edges = [*(index for index, unit in enumerate(units) if unit[0].index == 0), len(units)]
    sentences: list[Part] = []
    for span in pairwise(edges):
        top = joins.get(span)
        cut = top and script.relate(part(*top.parts[0], False), part(*top.parts[1], False), top)
        sentences.append(cut if cut and (sentences or cut.turns[0].speaker == "tutor") else part(*span, True))
    number = {edge: index for index, edge in enumerate(edges)}
    across = [
        Join(number[join.start], number[join.middle], number[join.end], join.nuclearity, join.relation)
        for join in joins.values()
        if join.middle in number
    ]
    return script.over(sentences, across).turns


def _part(text: str, words: Sequence[Word], whole: bool) -> Part:
    if whole:
        return Part(stated(text), text, words=words)
    piece = text.rstrip(",;: ")
    return Part(stated(finish(piece)), piece.removesuffix("."), words=words, whole=False)
