"""Brackets and atoms are found in bulk. A leaf is `( atom atom )`; every other bracket is a node."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...model import columns as col
from ...model.columns import Ints, Mask, Strings
from ...model.faults import Fault
from ...model.marks import BREAK, CLOSE, COMMENT, META, NONWORD, OPEN, SPELLING, Mark, Marks
from ...model.source import Block
from ...model.table import BETWEEN, INSIDE, TRAILING
from ..common.base import Piece, Reader
from ..common.lines import faults_at
from . import dialect as syntax
from .balance import ROOT, balanced
from .dialect import Brackets

_HUGE = 1 << 24  # bytes; a tree that is still open after so many is taken to be broken


@dataclass
class _Tokens:
    start: Ints
    end: Ints
    step: Ints  # +1 opens, -1 closes, 0 is an atom

    def keep(self, keep: Mask) -> "_Tokens":
        return self if keep.all() else _Tokens(self.start[keep], self.end[keep], self.step[keep])

    def ahead(self, by: int) -> Ints:
        return np.append(self.step[by:], np.ones(min(by, len(self.step)), np.int8))

    def text(self, pool: col.Pool, rows: Ints) -> Strings:
        return col.slices(pool, self.start.take(rows), self.end.take(rows))

    @cached_property
    def depth(self) -> Ints:
        return np.cumsum(self.step.astype(np.int32), dtype=np.int32)

    @cached_property
    def leaves(self) -> Mask:
        return (self.step == 1) & (self.ahead(1) == 0) & (self.ahead(2) == 0) & (self.ahead(3) == -1)

    @cached_property
    def roots(self) -> Mask:
        """The tokens that start a tree or lie outside any."""
        return self.depth == self.step


def _may_have_comments(data: bytes) -> bool:
    buffer = np.frombuffer(data, np.uint8)
    marked = col.bytes_among(buffer, "*#/")
    marked[1:] &= buffer[:-1] == 10
    return bool(marked.any())


def _without_comments(data: bytes) -> tuple[bytes, list[Mark]]:
    blanked, comments, done, depth = bytearray(data), [], 0, 0
    for found in syntax.COMMENT.finditer(data):
        depth += data.count(b"(", done, found.start()) - data.count(b")", done, found.start())
        done = found.start()
        if depth <= 0:
            blanked[found.start() : found.end()] = b" " * len(found[0])
            comments.append(
                Mark(found.start(), COMMENT, "", found[0].decode(errors="replace").removeprefix("#").rstrip())
            )
            done = found.end()
    return bytes(blanked), comments


class BracketReader(Reader[Brackets]):
    wordiness = 2

    def cut(self, data: bytes) -> int:
        """Before the last tree that starts a line."""
        text = data
        if _may_have_comments(data):
            text, _ = _without_comments(data)
            if text.rfind(b"\n/*") > 0 or text.startswith(b"/*"):  # a comment that is not yet closed
                text = text[: text.rfind(b"\n/*") + 1]
        buffer, margin = np.frombuffer(text, np.uint8), b"\n" + b" " * self.dialect.indent + b"("
        depth = np.count_nonzero(buffer == ord("(")) - np.count_nonzero(buffer == ord(")"))
        end = len(text)
        while (start := text.rfind(margin, 0, end)) >= 0:
            depth -= text.count(b"(", start, end) - text.count(b")", start, end)
            if depth <= 0 or ROOT.match(text, start + len(margin) - 1) or len(data) > _HUGE:
                return start + 1
            end = start
        return 0

    def read(self, block: Block) -> Piece:
        data, comments = _without_comments(block.data) if _may_have_comments(block.data) else (block.data, [])
        tokens, pool, faults = self._sound_trees(block, data)
        leaves = np.flatnonzero(tokens.leaves)
        word = self._are_words(tokens.text(pool, leaves + 1), tokens.text(pool, leaves + 2))
        words, others = leaves.compress(word), leaves.compress(~word)
        tag, text = tokens.text(pool, words + 1), tokens.text(pool, words + 2)
        columns, sizes, respelt = self._words(text.packed)
        ranges = text.start, text.start + sizes, tag.start, tag.end
        columns["tag"] = self.dialect.tags.read(col.where(col.equal(tag, syntax.NO_TAG), None, tag).packed)
        roots = np.flatnonzero(tokens.roots)
        tree, sizes = _tree(pool, tokens, words, others, words[respelt], roots)
        edges = np.append(
            tokens.start[roots], tokens.end[np.append(roots[1:], len(tokens.step))[: len(roots)] - 1]
        )
        ids = tree.take((tree.kind == NONWORD) & col.equal(tree.name, "ID"))
        owner = np.searchsorted(tokens.start[roots], ids.offset, "right") - 1
        named = np.flatnonzero((sizes[owner] > 0) & col.changes(owner))
        meta = Marks.of(tokens.start[roots[owner[named]]], META, "id", col.take(ids.text, named))
        marks = [Marks.of(edges, BREAK), Marks.from_rows(comments), meta]
        return Piece(columns, ranges, marks, faults, tree=tree)

    def _sound_trees(self, block: Block, data: bytes) -> tuple[_Tokens, col.Pool, list[Fault]]:
        buffer = np.frombuffer(data, np.uint8)
        bracket = col.bytes_among(buffer, "()")
        atom = ~(bracket | col.bytes_among(buffer, " \t\n\r\v\f"))
        first, last = bracket | atom, bracket | atom
        joined = ~(atom[1:] & atom[:-1])
        first[1:] &= joined
        last[:-1] &= joined
        start = np.flatnonzero(first)
        initial = buffer.take(start)
        step = (initial == ord("(")).view(np.int8) - (initial == ord(")")).view(np.int8)
        start, pool = start.astype(np.int32), col.Pool(data)
        tokens = _Tokens(start, np.add(np.flatnonzero(last), 1, dtype=np.int32, casting="unsafe"), step)
        if not len(start):
            return tokens, pool, []

        indent = self.dialect.indent
        lines = np.flatnonzero((buffer[: -indent - 1] == 10) & (buffer[indent + 1 :] == ord("("))).astype(
            np.int32
        )
        opens = np.searchsorted(start, lines)
        files = np.searchsorted(start, np.array([0, *block.file_starts], np.int32))
        margin = col.union(opens[start[opens] == lines + indent + 1], files[files < len(start)])
        keep, faults = balanced(data, start, tokens.depth, margin, set(files.tolist()), self.dialect.indented)
        return self._well_shaped(tokens.keep(keep), faults), pool, faults

    def _well_shaped(self, tokens: _Tokens, faults: list[Fault]) -> _Tokens:
        """Drop the trees that have a word outside a leaf, or a bracket with nothing in it."""
        opens, atoms, following = tokens.step == 1, tokens.step == 0, tokens.ahead(1)
        placed = np.roll(opens, 1) | np.roll(tokens.leaves, 2)
        childless = opens & ((following == -1) | ((following == 0) & (tokens.ahead(2) == -1)))
        wrong = np.flatnonzero((atoms & ~placed) | childless)
        if not len(wrong):
            return tokens
        roots = tokens.roots
        tree = np.cumsum(roots & ~(atoms & np.roll(roots & atoms, 1)))
        wrong = wrong[col.changes(tree[wrong])]
        start = tokens.start
        faults += faults_at(
            start[wrong[roots[wrong] & atoms[wrong]]],
            "text-outside-tree",
            "text outside any tree; look for a lost opening bracket",
        )
        message = (
            "a word that is not in a (TAG word) pair; "
            "words may not hold spaces, and trees without tags (.prd) cannot be read"
        )
        faults += faults_at(start[wrong[~roots[wrong] & atoms[wrong]]], "untagged-leaf", message)
        message = (
            "a bracket with no (TAG word) pair in it; a bracket that is a word is written -LRB- or -RRB-"
        )
        faults += faults_at(start[wrong[~atoms[wrong]]], "empty-bracket", message)
        return tokens.keep(~np.isin(tree, tree[wrong]))

    def _are_words(self, tag: Strings, text: Strings) -> Mask:
        word = ~col.equal(tag, syntax.EMPTY_TAG)
        if self.dialect.name == "psd":
            word &= ~col.among(tag, syntax.HISTORICAL_NONWORDS)
            rows = col.rows_with(text, "*0")
            tag, text = col.take(tag, rows), col.take(text, rows)
            word[rows] &= ~col.matches(text, f"^{syntax.HISTORICAL_TRACE}$")
            word[rows] &= ~col.equal(text, "0") | col.matches(tag, "^NUM")
        return word

    def _words(self, text: Strings) -> tuple[dict[str, Strings], Ints, Ints]:
        """Forms and lemmas, the size of each form as spelt, and the leaves that we would spell otherwise."""
        dialect = self.dialect
        rows, sizes = dialect.unusual(text), col.lengths(text)
        codes, leaves = col.distinct(col.take(text, rows))
        read = [dialect.read_leaf(leaf) for leaf in leaves]
        columns = {"form": col.patch(text, rows, col.take(col.strings([form for form, _, _ in read]), codes))}
        if dialect.lemmas:
            lemmas = col.take(col.strings([lemma for _, lemma, _ in read]), codes)
            columns["lemma"] = col.spread(lemmas, rows, len(text))
            sizes[rows] = col.ints([size for _, _, size in read])[codes]
        odd = np.array(
            [dialect.write_leaf(*r[:2]) != leaf for r, leaf in zip(read, leaves, strict=True)], np.bool_
        )
        return columns, sizes, rows[odd[codes]]


def _tree(
    pool: col.Pool, tokens: _Tokens, words: Ints, nonwords: Ints, respelt: Ints, roots: Ints
) -> tuple[Marks, Ints]:
    """The nodes as marks, and the number of words in each tree. Leaves are given by their first token."""
    step, nothing = tokens.step, np.int8(-1)
    kinds = (step == 1) * np.int8(OPEN - nothing) + (step == -1) * np.int8(CLOSE - nothing) + nothing
    kinds[words] = kinds[words + 3] = kinds[nonwords + 3] = nothing
    kinds[nonwords], kinds[respelt] = NONWORD, SPELLING
    rows = np.flatnonzero(kinds != nothing)
    kind, offset = kinds.take(rows), tokens.start.take(rows)
    label = np.minimum(rows + 1, len(step) - 1)
    labelled = (step.take(label) == 0) & (kind != CLOSE) & (kind != SPELLING)
    start = tokens.start.take(label)
    names = col.slices(pool, start, start + (tokens.end.take(label) - start) * labelled)
    leaves = np.flatnonzero(kind > CLOSE)
    texts = col.otherwise(col.spread(tokens.text(pool, rows[leaves] + 2), leaves, len(rows)), "")

    before = np.zeros(len(step) + 1, np.int32)
    before[words + 1] = 1
    at, bounds = np.cumsum(before, out=before).take(rows), before.take(np.append(roots, len(step)))
    first, sizes = np.searchsorted(rows, roots), np.diff(bounds)
    count = np.diff(first, append=len(rows))
    slot = np.repeat(np.where(sizes == 0, BETWEEN, TRAILING).astype(np.int8), count)
    slot += (at != np.repeat(bounds[1:], count)) * np.int8(INSIDE - TRAILING)
    # A bare bracket around leaves is how words without a tree are written.
    structure = labelled | ((kind == OPEN) & ~col.flagged(first[count > 0], len(rows)))
    real = np.diff(np.searchsorted(np.flatnonzero(structure), np.append(first, len(rows)))) > 0
    tree = Marks(at.astype(np.int64), slot, kind, names, texts, offset.astype(np.int64))
    return tree.take(np.repeat(real, count)), sizes
