"""The answers to an editor's questions about one open file."""

from lsprotocol import types

from petals_dsl.authoring.formatting import formatted
from petals_dsl.curriculum import Inspection
from petals_dsl.editor import spots
from petals_dsl.editor.courses import EDITED, Course
from petals_dsl.editor.symbols import Names, Symbol, spot_in, uses
from petals_dsl.editor.texts import Text, name_around

_ICONS = {
    spots.VARIABLE: types.CompletionItemKind.Variable,
    spots.FUNCTION: types.CompletionItemKind.Function,
    spots.KEYWORD: types.CompletionItemKind.Keyword,
    spots.FIELD: types.CompletionItemKind.Field,
    spots.ATTRIBUTE: types.CompletionItemKind.Property,
    spots.CHOICE: types.CompletionItemKind.EnumMember,
}
_CALLED = {spots.VARIABLE: "named word", spots.BUILT_IN_LINK: "link", "define": "definition"}
# There are thousands of names, so the editor is given the first few and asks again at the next letter.
_MOST_OFFERED = 100


class Cursor:
    def __init__(self, course: Course, inspection: Inspection, file: str, position: types.Position) -> None:
        self._course, self._inspection, self._file = course, inspection, file
        self._text = text = course.open[file]
        self._offset = text.offset_at(position)
        self._start, self._end = name_around(text.source, self._offset)
        self._names = Names(spot_in(file, text.source, self._start), inspection.curriculum)
        self._meant = self._names.meant_by(text.source[self._start : self._end])

    def completions(self) -> types.CompletionList:
        typed = self._text.source[self._start : self._offset].lower()
        symbols = [symbol for symbol in self._names.offered() if typed in symbol.name.lower()]
        first = (spots.VARIABLE, spots.KEYWORD)
        symbols.sort(key=lambda symbol: (not symbol.name.lower().startswith(typed), symbol.kind not in first))
        items = [self._item(symbol, rank) for rank, symbol in enumerate(symbols[:_MOST_OFFERED])]
        return types.CompletionList(items=items, is_incomplete=True)

    def _item(self, symbol: Symbol, rank: int) -> types.CompletionItem:
        needs_colon = symbol.kind == spots.FIELD and not self._text.source.startswith(":", self._end)
        about = self._names.about(symbol)
        return types.CompletionItem(
            symbol.name,
            kind=_ICONS.get(symbol.kind, types.CompletionItemKind.Reference),
            detail=_CALLED.get(symbol.kind, symbol.kind),
            documentation=_markdown(about) if about else None,
            sort_text=f"{rank:03}",
            text_edit=types.TextEdit(self._text.range(self._start, self._end), symbol.name + ": " * needs_colon),
        )

    def hover(self) -> types.Hover | None:
        about = "\n\n".join(map(self._names.about, self._meant))
        return types.Hover(_markdown(about), self._text.range(self._start, self._end)) if about else None

    def definitions(self) -> list[types.Location]:
        return [place for symbol in self._meant for place in self._places(symbol, self._names, self._text)]

    def references(self, with_definitions: bool) -> list[types.Location]:
        if not self._meant:
            return []
        symbol, found = self._meant[0], []
        given = self._places(symbol, self._names, self._text)
        for file, source in self._inspection.texts.items():
            if file.lower().endswith(tuple(EDITED)) and symbol.name in source:
                text = self._course.text(file)
                for offset, names in uses(symbol, file, text.source, self._inspection.curriculum):
                    # A named word is the same one only if the same pattern names it.
                    if symbol.kind != spots.VARIABLE or any(at in given for at in self._places(symbol, names, text)):
                        found.append(_place(text, offset, symbol))
        return [place for place in found if with_definitions or place not in given]

    def _places(self, symbol: Symbol, names: Names, text: Text) -> list[types.Location]:
        if symbol.kind == spots.VARIABLE and symbol.name in names.spot.variables:
            return [_place(text, names.spot.variables[symbol.name], symbol)]
        places = ((self._course.text(location.file), location) for location in names.places(symbol))
        return [_place(text, text.offset_of(location), symbol) for text, location in places]


def quick_fixes(course: Course, uri: str, asked: types.Range) -> list[types.CodeAction]:
    return [
        types.CodeAction(
            f'Change to "{fix.new_text}"',
            types.CodeActionKind.QuickFix,
            [diagnostic],
            is_preferred=True,
            edit=types.WorkspaceEdit({uri: [fix]}),
        )
        for diagnostic, fix in course.problems.get(uri, ())
        if fix and asked.start.line <= fix.range.start.line <= asked.end.line
    ]


def layout(file: str, text: Text) -> list[types.TextEdit]:
    if not file.lower().endswith(".petals"):
        return []
    tidy = formatted("".join(f"{line}\n" for line in text.source.splitlines()), file)
    tidy = tidy.replace("\n", "\r\n") if "\r\n" in text.source else tidy
    return [types.TextEdit(text.range(0, len(text.source)), tidy)] if tidy != text.source else []


def _place(text: Text, offset: int, symbol: Symbol) -> types.Location:
    offset += text.source.startswith(("'", '"'), offset)
    return types.Location(text.uri, text.range(offset, offset + len(symbol.name)))


def _markdown(text: str) -> types.MarkupContent:
    return types.MarkupContent(types.MarkupKind.Markdown, text)
