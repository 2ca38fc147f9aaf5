"""Damaged tagsets, maps, settings, models and sheets give a result or a clear error."""

import io
import json
import random
import re
import zipfile
from contextlib import suppress
from copy import deepcopy
from functools import cache

import numpy as np
import openpyxl
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import FIXTURES, ROOT, damaged, generated

import corpustools

TEXTS = [
    "",
    " ",
    "true",
    "0",
    "-1",
    "9" * 5000,
    "٣",
    "²",
    "1-",
    "3-1",
    "(",
    "a{2}",
    "{",
    "{9}",
    "{form}",
    "[",
    "=",
    "|",
]
TEXTS += [
    "a=b",
    "ptb",
    "any",
    "none",
    "upos",
    "c7",
    ".",
    "/",
    "\0",
    "\n",
    "a b",
    "a" * 300,
    "NN",
    "-",
    "*",
    "tagset.yaml",
]
VALUES = [*TEXTS, [], {}, [[]], [{}], [""], {"": ""}, {"a": {}}, None, 0, -1, 1.5, 1 << 70, True]
CONFIG = """
tagset: ptb
ignore: [break-after-abbreviation]
exclude: [drafts]
overrides:
  - {paths: ["*.txt"], format: vertical, encoding: utf-8, columns: "form,tag", sentences: blank, tag: xpos}
  - {paths: "*.xml", schema: ces, separator: /, select: unknown-tag}
rules:
  - {form: the, only_tags: DT, severity: warning}
  - {name: twice, forbid: [{tag: DT}, {pattern: R.*, repeat: 0-1}, {not: {form_pattern: t.*}}], message: no}
"""


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key


def mutated(data, chance):
    """A value or a key is replaced, lost or taken from elsewhere. Each level is as likely as the next."""

    def somewhere():
        holder, key = chance.choice(list(places(data)) or [({"": ""}, "")])
        while (inner := list(places(holder[key]))) and chance.random() < 0.75:
            holder, key = chance.choice(inner)
        return holder, key

    data = deepcopy(data)
    for _ in range(chance.randint(1, 2)):
        (holder, key), (other, its) = somewhere(), somewhere()
        match chance.randrange(6):
            case 0:
                del holder[key]
            case 1:
                holder[key] = deepcopy(other[its])
            case 2 if isinstance(holder, dict):
                holder[chance.choice([*TEXTS, str(its)])] = holder.pop(key)
            case 3 if isinstance(holder[key], str):
                holder[key] = damaged(holder[key].encode(), chance).decode(errors="ignore")
            case _:
                holder[key] = deepcopy(chance.choice(VALUES))
    return data


@cache
def parsed(text):
    return yaml.load(text, yaml.CBaseLoader)


def spoilt(text, path, chance):
    data = json.dumps(mutated(parsed(text), chance), ensure_ascii=False).encode()
    path.write_bytes(damaged(text.encode(), chance) if chance.random() < 0.2 else data)
    return path


def shipped(folder, names, chance):
    return (ROOT / folder / f"{chance.choice(names.split())}.yaml").read_text()


def attempt(*jobs):
    for job in jobs:
        with suppress(corpustools.CorpusError):
            job()


def tagset(folder, chance):
    names = "ptb brown c5 c7 stts-ibk nkjp multext-fr multext-east multext-east-en cs-47 treetagger-en"
    path = spoilt(shipped("tagsets", names, chance), folder / "tagset.yaml", chance)
    source = FIXTURES / chance.choice(["brown.txt", "claws.txt", "trees.mrg", "cesana.xml"])
    attempt(
        lambda: corpustools.check_tagset(path),
        lambda: list(corpustools.lint(source, tagset=path)),
        lambda: corpustools.explain("NN", path, "upos"),
        lambda: corpustools.read(source, tagset=path, idioms=True).tagged(),
        lambda: corpustools.reduced(
            corpustools.read(source), tagset=path, keep="pos", unmapped="keep"
        ).tagged(),
    )


def tag_map(folder, chance):
    path = spoilt(
        shipped("tagsets/maps", "ptb-upos english-upos any-upos treetagger-ptb", chance),
        folder / "map.yaml",
        chance,
    )
    attempt(
        lambda: corpustools.check_tagset(path),
        lambda: corpustools.reduce(FIXTURES / "harbour.conllu", io.BytesIO(), map=path, overwrite=True),
    )


def idioms(folder, chance):
    text = 'tagset: c7\nidioms:\n  out of: II\n  in that: [CS21 CS22, II DD1, "*"]\n'
    path = spoilt(text, folder / "idioms.yaml", chance)
    attempt(
        lambda: corpustools.check_tagset(path),
        lambda: corpustools.read(FIXTURES / "claws.txt", tagset="c7", idioms=path).tagged(),
    )


def config(folder, chance):
    path = spoilt(CONFIG, folder / "config.yaml", chance)
    attempt(lambda: list(corpustools.lint([FIXTURES / "tnt.txt", FIXTURES / "cesana.xml"], config=path)))


def baseline(folder, chance):
    corpustools.lint(FIXTURES / "tnt.txt", tagset="ptb").write_baseline(path := folder / "baseline.json")
    path.write_text(json.dumps(mutated(json.loads(path.read_text()), chance)))
    attempt(lambda: list(corpustools.lint(FIXTURES / "tnt.txt", tagset="ptb", baseline=path)))


@cache
def trained(method):
    units = [[("out", "II21"), ("of", "II22"), ("fog", "NN1")]] * 3
    return corpustools.train([*generated(60), *units], method=method, tagset="c7")


def rules(folder, chance):
    path = spoilt(trained("brill").rules, folder / "rules.yaml", chance)
    attempt(lambda: corpustools.tagged(FIXTURES / "brown.txt", trained("brill"), rules=path).tagged())


def other_array(values, chance):
    flat, shape = values.ravel().copy(), values.shape
    if len(flat) and chance.random() < 0.6:
        flat[chance.randrange(len(flat))] = np.array(chance.choice([0, 1, 2, -1, 7, 50, 1 << 30])).astype(
            flat.dtype
        )
        return flat.reshape(shape)
    kind = chance.choice(["f8", "i1", "i4", "u8", ">i8", "f2", "U1", "?"])
    return chance.choice(
        [values[1:], values[:0], values[::-1], values.T, flat, values[None], values.astype(kind), np.array(1)]
    )


def rezipped(path, name, change):
    with zipfile.ZipFile(path) as archive:
        members = {own: archive.read(own) for own in archive.namelist()}
    name = name(list(members))
    with zipfile.ZipFile(path, "w") as archive:
        for own, data in members.items():
            archive.writestr(own, change(own, data) if own == name else data)


def model(folder, chance):
    def changed(name, data):
        if name.endswith(".npy") and chance.random() < 0.9:
            with np.errstate(all="ignore"):
                np.save(out := io.BytesIO(), other_array(np.load(io.BytesIO(data)), chance))
            return out.getvalue()
        return (
            json.dumps(mutated(json.loads(data), chance)) if name.endswith(".json") else damaged(data, chance)
        )

    trained(chance.choice(["hmm", "hmm", "classes", "brill", "unigram"])).save(path := folder / "model")
    rezipped(path, lambda names: chance.choice([names[0], chance.choice(names)]), changed)
    (prose := folder / "prose.txt").write_text("The fog came out of the sea. It didn't lift.\n")
    attempt(
        lambda: corpustools.load_model(path).summary,
        lambda: corpustools.load_model(path).matrices(),
        lambda: corpustools.tag(
            prose, io.BytesIO(), "conllu", model=path, threshold=chance.choice([None, 0.1])
        ),
        lambda: corpustools.evaluate(list(generated(5)), model=path),
        lambda: corpustools.stats(list(generated(5)), model=path),
    )


def sheet(folder, chance):
    def changed(name, data):
        cells = list(re.finditer(rb"(?<=>)[^<]+(?=<)", data))
        if cells and chance.random() < 0.7:
            cell = chance.choice(cells)
            return data[: cell.start()] + chance.choice(TEXTS).encode() + data[cell.end() :]
        return damaged(data, chance)

    (text := folder / "notes.txt").write_text("The/DT gull/nn calls/vbz ./.\n")
    corpustools.audit(text, tagset="ptb").write(path := folder / "sheet.xlsx", "xlsx")
    book = openpyxl.load_workbook(path)
    book.active.cell(2, [cell.value for cell in book.active[1]].index("correction") + 1, "NN")
    book.save(path)
    rezipped(
        path,
        lambda names: chance.choice([*names, *[n for n in names if "sheet" in n or "Strings" in n] * 5]),
        changed,
    )
    attempt(lambda: corpustools.apply(path))
    assert [word for word, _ in corpustools.read(text).tagged()[0]] == ["The", "gull", "calls", "."]


KINDS = [tagset, tag_map, idioms, config, baseline, rules, model, sheet]


@pytest.mark.parametrize("kind", KINDS)
@given(seed=st.integers(0, 1 << 30))
def test_a_damaged_file_raises_no_other_error(kind, seed, tmp_path_factory):
    kind(tmp_path_factory.mktemp("damaged"), random.Random(seed))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("units", {"a b": [["NN"], "x"]}),
        ("units", None),
        ("word_list", "a"),
        ("word_table", 0),
        ("tagset", 1),
        ("habits", {}),
        ("tag_table", {"NN": []}),
        ("frequent", [[]]),
        ("tags", ["", "\ud800"]),
    ],
)
def test_a_model_with_a_wrong_fact_is_refused(tmp_path, key, value):
    def changed(name, data):
        told = json.loads(data)
        return json.dumps(told | {"facts": told["facts"] | {key: value}})

    trained("hmm").save(path := tmp_path / "model")
    rezipped(path, lambda names: "model.json", changed)
    with pytest.raises(corpustools.CorpusError, match="damaged"):
        corpustools.load_model(path)


def test_the_name_of_a_models_tagset_is_no_path(tmp_path):
    trained("hmm").save(path := tmp_path / "model")
    rezipped(path, lambda names: "model.json", lambda name, data: data.replace(b'"c7"', b'"\\u0000"'))
    assert corpustools.load_model(path).tag(["the"]) == [("the", "DT")]


def test_a_model_in_the_other_byte_order(tmp_path):
    def swapped(name, data):
        np.save(out := io.BytesIO(), np.load(io.BytesIO(data)).astype(">i8"))
        return out.getvalue()

    trained("hmm").save(path := tmp_path / "model")
    rezipped(path, lambda names: "guesser.bounds.npy", swapped)
    words = ["the", "foggish", "gulls"]
    assert corpustools.load_model(path).tag(words) == trained("hmm").tag(words)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('pattern: "(?au)a"', "not a regular expression"),
        (f'pattern: "{"(" * 3000}"', "not a regular expression"),
        ('tag: "\\0"', "null character"),
    ],
    ids=["flags", "depth", "null"],
)
def test_a_bad_rule_is_named(saved, entry, message):
    path = saved(f"rules:\n  - {{{entry}, to: X}}\n", "map.yaml")
    with pytest.raises(corpustools.CorpusError, match=f"map.yaml:2:.*{message}"):
        corpustools.reduced(corpustools.read(FIXTURES / "tnt.txt"), map=path).tagged()


def test_a_line_break_is_no_feature(saved):
    path = saved('rules:\n  - {tag: NN, to: X, add: "\\n"}\n', "map.yaml")
    assert corpustools.reduced(corpustools.Corpus.from_tagged([[("fog", "NN")]]), map=path).tagged() == [
        [("fog", "X")]
    ]
