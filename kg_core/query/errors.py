"""Says where a SPARQL text is wrong, and why.

The engine reports only how far its grammar got, which is often past the mistake. So the usual mistakes are
looked for first, and the engine's own position is the last resort.
"""

import re
from collections.abc import Collection, Iterator

from kg_core.query.tokens import Token, code_tokens, declared_prefixes
from ontology.errors import WorldgraphError
from ontology.namespaces import WG
from ontology.spelling import did_you_mean
from ontology.vocabulary import Vocabulary

QUERY_KEYWORDS = frozenset({"ASK", "CONSTRUCT", "DESCRIBE", "SELECT"})
UPDATE_KEYWORDS = frozenset("ADD CLEAR COPY CREATE DELETE DROP INSERT LOAD MOVE WITH".split())  # noqa: SIM905
_KEYWORDS = UPDATE_KEYWORDS | frozenset(
    """A ABS ADJUST ALL AS ASC ASK AVG BASE BIND BNODE BOUND BY CEIL COALESCE CONCAT CONSTRUCT CONTAINS COUNT
    DATA DATATYPE DAY DEFAULT DESC DESCRIBE DISTINCT ENCODE_FOR_URI EXISTS FALSE FILTER FLOOR FROM GRAPH GROUP
    GROUP_CONCAT HAVING HOURS IF IN INTO IRI ISBLANK ISIRI ISLITERAL ISNUMERIC ISTRIPLE ISURI LANG LANGMATCHES
    LATERAL LCASE LIMIT MAX MD5 MIN MINUS MINUTES MONTH NAMED NOT NOW OBJECT OFFSET OPTIONAL ORDER PREDICATE
    PREFIX RAND REDUCED REGEX REPLACE ROUND SAMETERM SAMPLE SECONDS SELECT SEPARATOR SERVICE SHA1 SHA256
    SHA384 SHA512 SILENT STR STRAFTER STRBEFORE STRDT STRENDS STRLANG STRLEN STRSTARTS STRUUID SUBJECT
    SUBSTR SUM TIMEZONE TO TRIPLE TRUE TZ UCASE UNDEF UNION URI USING UUID VALUES VERSION WHERE
    YEAR""".split()  # noqa: SIM905
)
_ONE_WORLD = " It is bound only where there is a single world. Find the entity by its wg:name."
_CLOSERS = {"{": "}", "(": ")", "[": "]"}
_ENGINE_MESSAGE = re.compile(r"error at (\d+):(\d+): expected (?:one of )?(.*)", re.DOTALL)


class QueryError(WorldgraphError):
    """A SPARQL query or update is not valid, or failed while it ran."""


def syntax_error(
    text: str, problem: SyntaxError, prefixes: Collection[str], origin: str = "query"
) -> QueryError:
    """`origin` is the text's file, or what to call it."""
    tokens = code_tokens(text)
    if not tokens:
        return QueryError(f"{origin}: The query is empty.")
    known = [*prefixes, *declared_prefixes(tokens)]
    offset, cause = min(_mistakes(tokens, known), default=None) or _from_engine(text, tokens, str(problem))
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    excerpt = text.split("\n")[line - 1].replace("\t", " ")
    skipped = max(0, column - 60)
    return QueryError(
        f"{origin}:{line}:{column}: {cause}\n"
        f"    {excerpt[skipped : skipped + 100]}\n    {' ' * (column - 1 - skipped)}^"
    )


def _mistakes(tokens: list[Token], prefixes: list[str]) -> Iterator[tuple[int, str]]:
    open_brackets: list[Token] = []
    for token in tokens:
        prefix = token.text.partition(":")[0]
        if token.kind == "name" and prefix not in (*prefixes, "_"):
            advice = _ONE_WORLD if prefix in Vocabulary.of().kinds else did_you_mean(prefix, prefixes)
            yield token.offset, f"The prefix '{prefix}:' is not declared.{advice}"
        elif token.kind == "word" and token.keyword not in _KEYWORDS:
            yield token.offset, f"'{token.text}' is not a SPARQL keyword.{_about_bare_word(token)}"
        elif token.text in ("'", '"'):
            yield token.offset, "This quote is never closed."
            return
        elif token.text in "\u2018\u2019\u201c\u201d":
            yield token.offset, "This is a typographic quote. Use a straight one."
            return
        elif token.text in _CLOSERS:
            open_brackets.append(token)
        elif token.text in _CLOSERS.values():
            if not open_brackets:
                yield token.offset, f"This '{token.text}' closes nothing."
            elif _CLOSERS[(opener := open_brackets.pop()).text] != token.text:
                yield token.offset, f"A '{opener.text}' is still open at this '{token.text}'."
                return
    for token in open_brackets[-1:]:
        yield tokens[-1].offset + len(tokens[-1].text), f"A '{_CLOSERS[token.text]}' is missing at the end."


def _about_bare_word(token: Token) -> str:
    if f"<{WG.iri}{token.text}>" in map(str, Vocabulary.of().owners):
        return f" Did you mean wg:{token.text}?"
    return did_you_mean(token.keyword, _KEYWORDS) or " A variable starts with ?, and text needs quotes."


def _from_engine(text: str, tokens: list[Token], message: str) -> tuple[int, str]:
    if not (match := _ENGINE_MESSAGE.search(message)):
        return 0, f"This is not valid SPARQL: {message}."
    line, column, expected = int(match[1]), int(match[2]), match[3]
    offset = min(len(text), sum(len(earlier) + 1 for earlier in text.split("\n")[: line - 1]) + column - 1)
    # Among the expected symbols, the engine lists the rules that a query broke, as sentences.
    if rules := re.findall(r"(?:^|, )([A-Z][A-Za-z]*(?: [A-Za-z*()]+){3,})", expected):
        return offset, f"This is not valid SPARQL: {rules[0]}."
    token = next((token for token in reversed(tokens) if token.offset <= offset), tokens[0])
    return token.offset, f"This is not valid SPARQL at or just before '{token.text}'."
