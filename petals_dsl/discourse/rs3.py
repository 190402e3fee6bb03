"""The XML of RSTTool and rstWeb: .rs3, and .rs4, whose signals and secondary edges are not kept."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from xml.etree import ElementTree

from petals_dsl.diagnostics import InputError, Location
from petals_dsl.discourse.binarising import Child, binarise
from petals_dsl.discourse.building import Subtree, leaves
from petals_dsl.dsl.blocks.exchanges import JOINT
from petals_dsl.model import Span
from petals_dsl.model.discourse import Join, Tree


def read_rs3(text: str, name: str) -> Tree:
    """The pieces of an unfinished analysis are joined as "joint"."""
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        line = error.position[0] + text[: -len(text.lstrip())].count("\n")
        raise InputError(Location(name, line), "This is not well-formed XML.") from error
    segments = root.findall("body/segment")
    units = tuple(" ".join("".join(segment.itertext()).split()) for segment in segments)
    elements = [*segments, *root.findall("body/group")]
    nodes = {node.get("id", ""): node for node in elements}
    if not (units and all(units)) or len(nodes) < len(elements):
        raise InputError(Location(name), "The <body> needs <segment>s with text, and an id of its own on each node.")
    multinuclear = {each.get("name") for each in root.iter("rel") if each.get("type") == "multinuc"}
    below: dict[str | None, list[str]] = defaultdict(list)
    for key, node in nodes.items():
        if (parent := node.get("parent") or None) is not None and parent not in nodes:
            raise InputError(Location(name), f'The parent of node {key} is "{parent}", but no node has that id.')
        below[parent].append(key)

    joins: list[Join] = []
    done: dict[str, Subtree] = dict(zip(nodes, leaves(0, len(units)), strict=False))
    for key in _bottom_up({key: below[key] for key in nodes}, name):
        children = [Child(done[key], True, "span")] if key in done else []
        for child in below[key]:
            relation = nodes[child].get("relname", "")
            is_nucleus = relation == "span" or (nodes[key].get("type") == "multinuc" and relation in multinuclear)
            children.append(Child(done[child], is_nucleus, relation))
        done[key] = binarise(children, joins, Location(f"{name}, node {key}"))
    binarise([Child(done[key], True, JOINT) for key in below[None]], joins, Location(name))
    return Tree(units, tuple(joins))


def _bottom_up(below: dict[str, list[str]], name: str) -> list[str]:
    try:
        return list(TopologicalSorter(below).static_order())
    except CycleError as error:
        raise InputError(Location(name), f"Node {error.args[1][0]} is its own ancestor.") from error


def write_rs3(tree: Tree, with_signals: bool = False) -> str:
    """`with_signals` adds the empty sections that make it .rs4."""
    root = ElementTree.Element("rst")
    header, body = ElementTree.SubElement(root, "header"), ElementTree.SubElement(root, "body")
    relations = ElementTree.SubElement(header, "relations")
    kinds = {(join.relation, "rst" if "S" in join.nuclearity else "multinuc") for join in tree.joins}
    for name, kind in sorted(kinds):
        ElementTree.SubElement(relations, "rel", name=name, type=kind)
    nodes: dict[Span, ElementTree.Element] = {}
    for index, unit in enumerate(tree.units):
        nodes[index, index + 1] = segment = ElementTree.SubElement(body, "segment", id=str(index + 1))
        segment.text = unit
    for join in tree.joins:
        parts = [nodes[span] for span in join.parts]
        if join.nuclearity == "NN":
            nodes[join.span] = _group(body, "multinuc", parts, join.relation)
            continue
        nucleus, satellite = parts if join.nuclearity == "NS" else parts[::-1]
        # Right under a multinuclear group, a satellite would be taken for one more nucleus of that name.
        if nucleus.get("type") == "multinuc" and (join.relation, "multinuc") in kinds:
            nucleus = _group(body, "span", [nucleus], "span")
        satellite.attrib.update(parent=nucleus.attrib["id"], relname=join.relation)
        nodes[join.span] = _group(body, "span", [nucleus], "span")
    if with_signals:
        ElementTree.SubElement(header, "sigtypes")
        body.extend(map(ElementTree.Element, ("secedges", "signals")))
    ElementTree.indent(root, "\t")
    return ElementTree.tostring(root, "unicode") + "\n"


def _group(
    body: ElementTree.Element, kind: str, parts: list[ElementTree.Element], relation: str
) -> ElementTree.Element:
    key = str(len(body) + 1)
    for part in parts:
        part.attrib.update(parent=key, relname=relation)
    return ElementTree.SubElement(body, "group", id=key, type=kind)
