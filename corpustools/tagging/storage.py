"""A model file is a zip of JSON and numpy arrays. Loading runs no code from it, and checks every index."""

import io
import json
import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import CorpusError
from ..files import output
from ..tagsets import documents
from .classes import Classes
from .hmm import Hmm
from .method import Method, Unigram

VERSION = 1
METHODS: dict[str, type[Method]] = {method.name: method for method in (Hmm, Classes, Unigram)}
_FACTS, _RULES, _LARGEST = "model.json", "rules.yaml", 1 << 32
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    KeyError,
    TypeError,
    IndexError,
    AttributeError,
    RuntimeError,
    MemoryError,
)


def save(model: Method, path: Path) -> None:
    facts = {
        "format": "corpustools model",
        "version": VERSION,
        "method": model.name,
        "facts": {key: value for key, value in model.facts.items() if key != "rules"},
    }
    members = {_FACTS: json.dumps(facts, ensure_ascii=False).encode()}
    if "rules" in model.facts:
        members[_RULES] = model.facts["rules"].encode()
    for name, values in model.arrays.items():
        np.save(buffer := io.BytesIO(), np.ascontiguousarray(values), allow_pickle=False)
        members[f"{name}.npy"] = buffer.getvalue()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in members.items():  # with no date, so that the same corpus gives the same file
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    with output.writing(path, compress=False) as stream:
        stream.write(packed.getvalue())


def load(path: Path) -> Method:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST:
                raise ValueError("over 4 GB when unpacked")
            told = json.loads(archive.read(_FACTS))
            if told["version"] != VERSION:
                raise CorpusError(
                    f"this release reads models of version {VERSION}; upgrade corpustools", str(path)
                )
            if _RULES in archive.namelist():
                told["facts"]["rules"] = archive.read(_RULES).decode()
                documents.validate(documents.parse(path / _RULES, "rules", told["facts"]["rules"]), "rules")
            arrays: dict[str, Any] = {
                name.removesuffix(".npy"): np.load(io.BytesIO(archive.read(name)), allow_pickle=False)
                for name in archive.namelist()
                if name.endswith(".npy")
            }
        model = METHODS[told["method"]](told["facts"], arrays)
        model.check()
        return model
    except _DAMAGE as error:
        raise CorpusError(
            f"this is not a model, or it is damaged ({error}); make one with train", str(path)
        ) from error
    except OSError as error:
        raise CorpusError(f"cannot be read: {error.strerror}", str(path)) from error
