"""Brackets and atoms are found in bulk. A leaf is `( atom atom )`; every other bracket is a node."""

from typing import NamedTuple

import numpy as np

from ...model import columns as col
from ...model.columns import Ints, Mask, Strings
from ...model.faults import Fault
from ...model.marks import BREAK, CLOSE, COMMENT, META, NONWORD, OPEN, SPELLING, Mark, Marks
from ...model.source import Block
from ...model.table import BETWEEN, INSIDE, TRAILING
from ..common.base import Piece, Reader
from ..common.lines import faults_at, runs
from ..common.spelling import WIDE_SPACES
from . import dialect as syntax
from .balance import ROOT, balanced
from .dialect import Brackets

_HUGE = 1 << 24  # bytes; a tree that is still open after so many is taken to be broken


class _Tokens(NamedTuple):
    start: Ints
    end: Ints
    step: Ints  # +1 opens, -1 closes, 0 is an atom

    def keep(self, keep: Mask) -> "_Tokens":
        return self if keep.all() else _Tokens(*(values[keep] for values in self))

    def ahead(self, by: int) -> Ints:
        return np.append(self.step[by:], np.ones(min(by, len(self.step)), np.int8))

    def leaves(self) -> Mask:
        return (self.step == 1) & (self.ahead(1) == 0) & (self.ahead(2) == 0) & (self.ahead(3) == -1)

    def roots(self) -> Mask:
        """The tokens that start a tree or lie outside any."""
        return np.cumsum(self.step, dtype=np.int32) == self.step


def _without_comments(data: bytes) -> tuple[bytes, list[Mark]]:
    buffer = np.frombuffer(data, np.uint8)
    if not col.bytes_among(buffer[np.append(0, np.flatnonzero(buffer[:-1] == 10) + 1)], "*#/").any():
        return data, []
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
    wordiness = 3

    def cut(self, data: bytes) -> int:
        """Before the last tree that starts a line."""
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
        data, comments = _without_comments(block.data)
        tokens, faults = self._sound_trees(block, data)
        leaves = np.flatnonzero(tokens.leaves())
        tag, text = (col.slices(data, tokens.start[leaves + n], tokens.end[leaves + n]) for n in (1, 2))
        word = self._are_words(tag, text)
        words, others = leaves[word], np.flatnonzero(~word)
        nonwords = Marks.of(
            tokens.start[leaves[others]], NONWORD, col.take(tag, others), col.take(text, others)
        )
        if len(others):
            tag, text = col.take(tag, np.flatnonzero(word)), col.take(text, np.flatnonzero(word))

        start, end = tokens.start[words + 2], tokens.end[words + 2]
        columns, spellings = self._words(text, start, end)
        columns["tag"] = self.dialect.tags.read(col.where(col.equal(tag, syntax.NO_TAG), None, tag))
        roots = np.flatnonzero(tokens.roots())
        tree, sizes = _tree(data, tokens, leaves, words, roots, nonwords, spellings)
        edges = np.append(
            tokens.start[roots], tokens.end[np.append(roots[1:], len(tokens.step))[: len(roots)] - 1]
        )
        ids = nonwords.take(col.equal(nonwords.name, "ID"))
        owner = np.searchsorted(tokens.start[roots], ids.offset, "right") - 1
        named = np.flatnonzero((sizes[owner] > 0) & col.changes(owner))
        meta = Marks.of(tokens.start[roots[owner[named]]], META, "id", col.take(ids.text, named))
        marks = [Marks.of(edges, BREAK), Marks.from_rows(comments), meta]
        return Piece(
            columns, (start, end, tokens.start[words + 1], tokens.end[words + 1]), marks, faults, tree=tree
        )

    def _sound_trees(self, block: Block, data: bytes) -> tuple[_Tokens, list[Fault]]:
        buffer = np.frombuffer(data, np.uint8)
        bracket = col.bytes_among(buffer, "()")
        atom = ~(bracket | col.bytes_among(buffer, " \t\n\r\v\f"))
        atom_start, atom_end = runs(atom)
        bracket[atom_start] = True
        start = np.flatnonzero(bracket)
        first = buffer.take(start)
        step = (first == ord("(")).view(np.int8) - (first == ord(")")).view(np.int8)
        end = start + 1
        end[step == 0] = atom_end
        tokens = _Tokens(start, end, step)
        if not len(start):
            return tokens, []

        opens, indent = np.flatnonzero(step == 1), self.dialect.indent
        line = start[opens] - indent - 1
        files = np.searchsorted(start, [0, *block.file_starts])
        margin = np.union1d(
            opens[(buffer.take(line, mode="clip") == 10) & (start[opens - 1] < line)],
            files[files < len(start)],
        )
        keep, faults = balanced(data, start, step, margin, set(files.tolist()), self.dialect.indented)
        tokens = tokens.keep(keep)
        return self._well_shaped(tokens, faults), faults

    def _well_shaped(self, tokens: _Tokens, faults: list[Fault]) -> _Tokens:
        """Drop the trees that have a word outside a leaf, or a bracket with nothing in it."""
        opens, atoms, following = tokens.step == 1, tokens.step == 0, tokens.ahead(1)
        placed = np.roll(opens, 1) | np.roll(tokens.leaves(), 2)
        childless = opens & ((following == -1) | ((following == 0) & (tokens.ahead(2) == -1)))
        wrong = np.flatnonzero((atoms & ~placed) | childless)
        if not len(wrong):
            return tokens
        roots = tokens.roots()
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

    def _words(self, text: Strings, start: Ints, end: Ints) -> tuple[dict[str, Strings], Marks]:
        """Forms and lemmas, and the leaves that the writer would spell otherwise. Adjusts `end`."""
        dialect = self.dialect
        rows = col.rows_with(
            text, "-\\{}&<*0" + WIDE_SPACES if dialect.name == "psd" else "-\\{}&" + WIDE_SPACES
        )
        codes, leaves = col.distinct(col.take(text, rows))
        read = [dialect.read_leaf(leaf) for leaf in leaves]
        columns = {"form": col.patch(text, rows, col.take(col.strings([form for form, _, _ in read]), codes))}
        if dialect.lemmas:
            lemmas = col.take(col.strings([lemma for _, lemma, _ in read]), codes)
            columns["lemma"] = col.spread(lemmas, rows, len(text))
            end[rows] = start[rows] + col.ints([size for _, _, size in read])[codes]
        odd = np.array(
            [dialect.write_leaf(*r[:2]) != leaf for r, leaf in zip(read, leaves, strict=True)], np.bool_
        )
        rows = rows[odd[codes]]
        return columns, Marks.of(start[rows], SPELLING, "", col.take(text, rows))


def _tree(
    data: bytes, tokens: _Tokens, leaves: Ints, words: Ints, roots: Ints, nonwords: Marks, spellings: Marks
) -> tuple[Marks, Ints]:
    """The nodes as marks, and the number of words in each tree."""
    node = tokens.step != 0
    node[leaves] = node[leaves + 3] = False
    nodes = np.flatnonzero(node)
    opens = tokens.step[nodes] == 1
    label = nodes + (opens & (tokens.ahead(1)[nodes] == 0))
    start = tokens.start[label]
    names = col.slices(data, start, np.where(label > nodes, tokens.end[label], start))
    tree = Marks.of(tokens.start[nodes], np.where(opens, OPEN, CLOSE), names)
    if len(nonwords) or len(spellings):
        tree = Marks.merge([tree, nonwords, spellings])

    word_starts, root_starts = tokens.start[words + 2], tokens.start[roots]
    bounds = np.append(np.searchsorted(word_starts, root_starts), len(words))
    first = np.searchsorted(tree.offset, root_starts)
    owner = np.repeat(np.arange(len(roots)), np.diff(np.append(first, len(tree))))
    at, sizes = np.searchsorted(word_starts, tree.offset), np.diff(bounds)
    slot = np.where(sizes[owner] == 0, BETWEEN, np.where(at == bounds[1:][owner], TRAILING, INSIDE))
    # A bare bracket around leaves is how words without a tree are written.
    structure = (col.lengths(tree.name) > 0) | (
        (tree.kind == OPEN) & ~col.flagged(first[first < len(tree)], len(tree))
    )
    real = np.bincount(owner, structure, len(roots)) > 0
    return Marks(at, slot.astype(np.int8), tree.kind, tree.name, tree.text, tree.offset).take(
        real[owner]
    ), sizes
