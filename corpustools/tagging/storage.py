"""A model file is a zip of JSON and numpy arrays. Loading runs no code from it, and checks every index."""

import io
import json
import zipfile
import zlib
from pathlib import Path
from tokenize import TokenError
from typing import Any, get_args, get_origin

import numpy as np

from ..errors import CorpusError
from ..files import output
from ..tagsets import documents
from .classes import Classes
from .hmm import Hmm
from .method import Method, Unigram, require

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
    SyntaxError,
    TokenError,
)

_SHAPE = {
    **dict.fromkeys(("tags", "forms"), list[str]),
    **dict.fromkeys(("tokens", "sentences"), int),
    "tagset": str | None,
    "units": dict[str, tuple[list[str], bool]],
    "habits": {"clitics": list[str], "abbreviations": list[str], "hyphens": bool},
    "tag_table": dict[str, str],
    "word_table": dict[str, list[str]],
    "word_list": dict[str, list[str]] | None,
    "rules": str | None,
}


def _has_shape(value: Any, shape: Any) -> bool:
    """A shape is a type, or a dict of shapes. A key that may be absent takes None."""
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(_has_shape(value.get(key), own) for key, own in shape.items())
    if shape is str:  # JSON can spell half a surrogate pair
        return isinstance(value, str) and value.encode(errors="replace").decode() == value
    kind, parts = get_origin(shape), get_args(shape)
    if kind is list:
        return isinstance(value, list) and all(_has_shape(item, parts[0]) for item in value)
    if kind is dict:
        return isinstance(value, dict) and all(_has_shape(item, parts[1]) for item in value.values())
    if kind is tuple:
        return isinstance(value, list) and len(value) == len(parts) and all(map(_has_shape, value, parts))
    return any(_has_shape(value, part) for part in parts) if kind else isinstance(value, shape)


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


def _array(data: bytes) -> Any:
    """Kernels take only the machine's own byte order."""
    values = np.load(io.BytesIO(data), allow_pickle=False)
    require(values.dtype.str[1:] in ("b1", "i4", "i8", "f4", "f8"))
    return np.ascontiguousarray(values, values.dtype.newbyteorder("="))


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
            arrays: dict[str, Any] = {
                name.removesuffix(".npy"): _array(archive.read(name))
                for name in archive.namelist()
                if name.endswith(".npy")
            }
        method = METHODS[told["method"]]
        require(_has_shape(told["facts"], _SHAPE | method.shape))
        model = method(told["facts"], arrays)
        if model.document:
            documents.validate(model.document, "rules")
        model.check()
        return model
    except _DAMAGE as error:
        raise CorpusError(
            f"this is not a model, or it is damaged ({error}); make one with train", str(path)
        ) from error
    except OSError as error:
        raise CorpusError(f"cannot be read: {error.strerror}", str(path)) from error
