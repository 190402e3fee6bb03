"""Reading any parser's CoNLL-U, and writing our own."""

from collections.abc import Iterable, Sequence

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.english.conllu_rows import Block, Row, read_blocks
from petals_dsl.english.conventions import harmonise
from petals_dsl.english.network import Prediction
from petals_dsl.english.parser import build_sentence, shipped_network
from petals_dsl.english.spelling import normalise
from petals_dsl.english.tokens import MAX_SENTENCE_TOKENS
from petals_dsl.model.inputs import Span
from petals_dsl.model.words import Sentence


def read_conllu(text: str, name: str) -> list[tuple[str, list[Sentence]]]:
    """Each document's text, rebuilt from its words, and its sentences. Our model fills in whatever is missing."""
    blocks = read_blocks(text, name)
    analyses = iter(_complete([block.rows for block in blocks], name))
    documents = []
    for document in _documents(blocks):
        source, spans = _rebuild(document)
        sentences = [build_sentence(source, sentence, next(analyses)) for sentence in spans]
        for block, sentence in zip(document, sentences, strict=True):
            for row, word in zip(block.rows, sentence.words, strict=True):
                # Other parsers give "me" the lemma "I". Rules expect our convention for words that take no ending.
                if row.lemma and word.upos not in ("PRON", "DET"):
                    word.lemma = normalise(row.lemma)
        documents.append((source, sentences))
    return documents


def read_tokens(text: str, name: str) -> list[tuple[str, list[Span]]]:
    """The file's sentences without their annotation, ready for `parse`."""
    documents = map(_rebuild, _documents(read_blocks(text, name)))
    return [(source, sentence) for source, spans in documents for sentence in spans]


def write_conllu(sentences: Iterable[Sentence]) -> str:
    lines = []
    previous = None
    for number, sentence in enumerate(sentences, 1):
        source = sentence.source_text
        if previous is None or previous.source_text != source or previous.end > sentence.start:
            lines.append("# newdoc")
        elif {"\n", "\r"} & set(source[previous.end : sentence.start]):
            lines.append("# newpar")
        lines += [f"# sent_id = {number}", f"# text = {' '.join(sentence.text.split())}"]
        for word in sentence.words:
            spacing = "SpaceAfter=No" if source[word.end : word.end + 1].strip() else "_"
            lines.append(
                f"{word.index + 1}\t{word.text}\t{word.lemma}\t{word.upos}\t{word.tag}\t_"
                f"\t{word.head.index + 1}\t{word.role}\t_\t{spacing}"
            )
        lines.append("")
        previous = sentence
    return "".join(line + "\n" for line in lines)


def _documents(blocks: Iterable[Block]) -> list[list[Block]]:
    documents: list[list[Block]] = []
    for block in blocks:
        if block.starts_document or not documents:
            documents.append([])
        documents[-1].append(block)
    return documents


def _rebuild(document: Sequence[Block]) -> tuple[str, list[list[Span]]]:
    pieces: list[str] = []
    spans: list[list[Span]] = []
    end, gap = 0, ""
    for block in document:
        if block.starts_paragraph and pieces:
            gap = "\n\n"
        spans.append([])
        for row in block.rows:
            pieces += (gap, row.form)
            start = end + len(gap)
            end = start + len(row.form)
            spans[-1].append((start, end))
            gap = " " if row.space_after else ""
    return "".join(pieces), spans


def _complete(sentences: Sequence[list[Row]], name: str) -> list[Prediction]:
    network = shipped_network()
    known_tags = {label for pair in network.model.inventory.tags for label in pair}
    for rows in sentences:
        if len(rows) > MAX_SENTENCE_TOKENS and len({row.head is None for row in rows}) > 1:
            cause = f"Only some words have heads, in a sentence of over {MAX_SENTENCE_TOKENS} words. Give all or none."
            raise InputError(Location(name, rows[0].line), cause)
        harmonise(rows)
        for row in rows:
            # Rules are written for Penn and universal tags, so those of any other set count as missing.
            row.upos, row.tag = (label if label in known_tags else "" for label in (row.upos, row.tag))
    gaps = [rows for rows in sentences if not all(row.is_complete for row in rows)]
    guesses = network.predict([[row.form for row in rows] for rows in gaps], [[r.head for r in rows] for rows in gaps])
    for rows, guess in zip(gaps, guesses, strict=True):
        for row, (upos, tag), head, role in zip(rows, *guess, strict=True):
            row.upos, row.tag = row.upos or upos, row.tag or tag
            if row.head is None:
                row.head, row.role = head, role
            row.role = row.role or role
    return [
        Prediction(
            [(row.upos, row.tag) for row in rows],
            [row.head or 0 for row in rows],
            ["root" if row.head == -1 else row.role for row in rows],
        )
        for rows in sentences
    ]
