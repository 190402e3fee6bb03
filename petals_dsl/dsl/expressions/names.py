"""Compiles names and what follows their dots."""

from petals_dsl.dsl.code import code
from petals_dsl.dsl.expressions import definitions, members
from petals_dsl.dsl.expressions.scope import Scope
from petals_dsl.dsl.primitives.attributes import ATTRIBUTES
from petals_dsl.dsl.primitives.functions import FUNCTIONS
from petals_dsl.dsl.syntax.tree import CompileError, Node
from petals_dsl.dsl.values import CONSTANTS, CONTEXT, LOOP_ITEMS, NAMED_WORDS, Compiled, Type, constant


def compile_name(node: Node, scope: Scope) -> Compiled:
    name, library = node.value, scope.library
    if name == scope.parameter:
        if scope.parameter_is_it:
            return members.TESTED
        scope.usage.captured = True
    scope.usage.looks_around += name in scope.variables or name in (scope.named_words or ())
    if name in scope.variables:
        kind = scope.variables[name]
        if kind is None:
            raise CompileError
        if name in CONTEXT or name in LOOP_ITEMS:
            scope.usage.needs.add(name)
        return Compiled(kind, code("env[{}]", name), path=name)
    if scope.named_words is not None and name in scope.named_words:
        return Compiled(Type.WORD, code("env[{}].get({}, NO_WORD)", NAMED_WORDS, name), path=name)
    if name in CONSTANTS:
        return CONSTANTS[name]
    if scope.has_it and name == "it":
        return members.TESTED
    if scope.has_it and (name in ATTRIBUTES[Type.WORD] or name in library.links):
        return members.member(members.TESTED, node, None, scope)
    if name in library.sources:
        # In a slot, "noun" is far likelier a named word that was never named than a test without its word.
        if scope.named_words is not None and not scope.has_it and library.sources[name].node.child("parameters"):
            raise unknown_name(node, scope)
        return definitions.use_definition(node, (), scope)
    if name in library.lists:
        library.used.add(("lists", name))
        return constant(Type.LIST, library.lists[name].words)
    raise unknown_name(node, scope)


def unknown_name(node: Node, scope: Scope) -> CompileError:
    name, library = node.value, scope.library
    if name in FUNCTIONS:
        hint = f"Write {name}({', '.join(parameter.name for parameter in FUNCTIONS[name].parameters)})."
        return scope.origin.mistake(node, "type-error", f'"{name}" needs something to work on.', hint)
    if name in CONTEXT or name in LOOP_ITEMS:
        hint = "Use it in a plan, or in the wording of a tag."
        return scope.origin.mistake(node, "unknown-name", f'"{name}" is not known here.', hint)
    if scope.named_words is not None:
        words = ", ".join(sorted(scope.named_words))
        hint = f"Its named words are: {words}." if words else 'Name it in a malrule, or list it under "words:".'
        return scope.unknown(node, "unbound-slot", f'No malrule of this rule names "{name}".', scope.named_words, hint)
    known = [*scope.variables, *library.sources, *library.lists, *CONSTANTS]
    if scope.has_it:
        known += [*ATTRIBUTES[Type.WORD], *library.links]
    return scope.unknown(
        node, "unknown-name", f'Nothing is called "{name}".', known, f'For the word itself, write "{name}" in quotes.'
    )


def compile_attribute(node: Node, scope: Scope) -> Compiled:
    owner = scope.quiet().value(node.children[0])
    test = node.child("test")
    return members.member(owner, node.children[1], test and test.children[0], scope)
