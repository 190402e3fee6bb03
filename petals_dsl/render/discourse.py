"""RST trees, drawn for a terminal."""

from rich.text import Text
from rich.tree import Tree as Drawing

from petals_dsl.model.discourse import Tree
from petals_dsl.render.text import one_line, plain

# Deeper branches would leave no room for their text, so they stay at this depth and show their own as a number.
_MAX_DEPTH = 12


def drawing(tree: Tree) -> Drawing:
    """N marks a nucleus and S a satellite. A join shows its relation and the units that it covers."""
    path = [Drawing("")]
    for (start, end), depth, is_nucleus, _, join in tree.branches():
        label = Text(f"({depth}) " if depth > _MAX_DEPTH else "", "dim" if depth > _MAX_DEPTH else "")
        if depth:
            label += plain("N ", "bold") if is_nucleus else plain("S ", "dim")
        if join:
            label += plain(one_line(join.relation), "cyan") + plain(f" {start + 1}-{end}", "dim")
        else:
            label += plain(f"{end} ", "dim") + plain(one_line(tree.units[start]))
        del path[min(depth, _MAX_DEPTH) :]
        path.append(path[-1].add(label) if path else Drawing(label, guide_style="dim"))
    return path[0]
