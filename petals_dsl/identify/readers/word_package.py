"""Opens a Word file as Word would, and keeps its parts consistent."""

import posixpath
import re
from collections.abc import Collection
from contextlib import AbstractContextManager
from typing import Any
from urllib.parse import unquote

import docx
from docx.document import Document
from docx.opc.oxml import serialize_part_xml
from docx.oxml import parse_xml

from petals_dsl import files

_STRICT = re.compile(rb"""(?<=["'])http://purl\.oclc\.org/ooxml/(\w+)/([\w/]+)""")
_COMMENT_PARTS = ("commentsExtended", "commentsIds", "commentsExtensible")


def refusing_damage(name: str) -> AbstractContextManager[None]:
    cause = "This is not a Word document, or it is damaged or has a password. Save it again as .docx."
    return files.refusing_damage(name, cause)


def open_word(data: bytes, name: str, *, pictures: bool = False) -> Document:
    with refusing_damage(name):
        parts = files.unpack(data, name, pictures=pictures)
        if _STRICT.search(parts["_rels/.rels"]):
            parts = {path: _transitional(part) if _is_xml(path) else part for path, part in parts.items()}
        mended = {path: _mended(path, parts) for path in parts if path.endswith(".rels")}
        return docx.Document(files.repack(parts | mended))


def remove_comments(document: Document, comments: Collection[Any]) -> None:
    """Removes these `w:comment` elements, their marks, and what newer versions of Word keep about them elsewhere."""
    numbers = {_attribute(comment, "id") for comment in comments}
    marks = document.element.body.xpath(".//w:commentRangeStart | .//w:commentRangeEnd | .//w:commentReference")
    for element in [*comments, *(mark for mark in marks if _attribute(mark, "id") in numbers)]:
        element.getparent().remove(element)
    known = {_attribute(each, "paraId") for comment in document.comments for each in comment._comment_elm.iter()}
    related = {each.reltype.rpartition("/")[2]: each for each in document.part.rels.values() if not each.is_external}
    for part in (related[kind].target_part for kind in _COMMENT_PARTS if kind in related):
        entries = parse_xml(part.blob)
        for entry in list(entries):
            key = _attribute(entry, "paraId") or _attribute(entry, "durableId")
            if key and key not in known:
                entries.remove(entry)
                continue
            known.add(_attribute(entry, "durableId"))
            # A reply outlives the comment that it answered.
            for name in [name for name in entry.attrib if name.endswith("}paraIdParent")]:
                if entry.get(name) not in known:
                    del entry.attrib[name]
        part._blob = serialize_part_xml(entries)


def _attribute(element: Any, local_name: str) -> str | None:
    return next((value for name, value in element.items() if name.endswith(f"}}{local_name}")), None)


def _is_xml(path: str) -> bool:
    return path.lower().endswith((".xml", ".rels"))


def _transitional(part: bytes) -> bytes:
    """A Strict file has the same elements under other names, which python-docx does not know."""

    def renamed(name: re.Match[bytes]) -> bytes:
        rest = re.sub(rb"(extended|custom)Properties", rb"\1-properties", name[2])
        return b"http://schemas.openxmlformats.org/%s/2006/%s" % (name[1], rest)

    return _STRICT.sub(renamed, part).replace(b' w:conformance="strict"', b"")


def _mended(path: str, parts: dict[str, bytes]) -> bytes:
    """Word passes over a relationship to `NULL`, a bookmark or a lost part. python-docx would try to load it."""
    folder = posixpath.dirname(posixpath.dirname(path))
    owner = parts.get(posixpath.join(folder, posixpath.basename(path).removesuffix(".rels")), b"")
    relationships = parse_xml(parts[path])
    for each in list(relationships):
        target = each.get("Target", "")
        inside = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
        if each.get("TargetMode") == "External" or inside in parts:
            continue
        if unquote(inside) in parts:
            each.set("Target", unquote(target))
        elif f'"{each.get("Id")}"'.encode() in owner:
            each.attrib.update({"TargetMode": "External", "Target": target if target.startswith("#") else "NULL"})
        else:
            relationships.remove(each)
    return serialize_part_xml(relationships)
