"""Writes docs/reference.md from the tables that the compiler and `check` use."""

from collections.abc import Iterable, Sequence

from petals_dsl.authoring.codes import ERRORS, WARNINGS
from petals_dsl.dsl.primitives.attributes import ATTRIBUTES
from petals_dsl.dsl.primitives.functions import FUNCTIONS, Function
from petals_dsl.dsl.primitives.labels import CATEGORIES, PENN_TAGS, ROLES, WORD_CLASSES
from petals_dsl.dsl.primitives.links import LINKS
from petals_dsl.dsl.values import LOOPS


def reference() -> str:
    parts = [
        "# Reference",
        "`make docs` writes this page from the code's own tables. [dsl.md](dsl.md) explains the language.",
        "## Functions",
        "A word can stand wherever text is needed. A function with no answer gives nothing: ask `exists(x)`.",
        _table(("function", "gives", "meaning"), (function_row(*item) for item in FUNCTIONS.items())),
        "## Links",
        "Use them as `word.LINK`, `word.LINK(TEST)`, `word has LINK (TEST)` and `with LINK NAME (TEST)`. "
        "A curriculum's `link` blocks add more. Several words have the one link `word`.",
        _table(("link", "leads to"), ((f"`{name}`", link.about) for name, link in LINKS.items())),
        "## Attributes",
        "A rule's `requires`, `ideas`, `caveats` and `examples` each have a `count`.",
    ]
    for kind, attributes in ATTRIBUTES.items():
        if kind not in LOOPS:
            rows = ((f"`{name}`", each.type.value, each.about) for name, each in attributes.items())
            parts += [f"### Of {kind.value}", _table(("attribute", "is", "meaning"), rows)]
    labels = {"tag": PENN_TAGS, "class": WORD_CLASSES, "role": ROLES, "category": CATEGORIES}
    parts += [
        "## Labels",
        "Tags are the Penn Treebank's, classes and roles are Universal Dependencies', and categories ERRANT's.",
        _table(
            ("of", "values"), ((f"`{name}`", f"``` {' '.join(sorted(values))} ```") for name, values in labels.items())
        ),
        "## Errors",
        _table(("code", "meaning"), ((f"`{code}`", about) for code, about in ERRORS.items())),
        "## Warnings",
        _table(("code", "meaning"), ((f"`{code}`", about) for code, about in WARNINGS.items())),
    ]
    return "\n\n".join(parts) + "\n"


def function_row(name: str, function: Function) -> tuple[str, str, str]:
    return f"`{name}({', '.join(each.name for each in function.parameters)})`", function.returns.value, function.about


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(
        [f"| {' | '.join(header)} |", "|---" * len(header) + "|", *(f"| {' | '.join(row)} |" for row in rows)]
    )


if __name__ == "__main__":
    print(reference(), end="")
