"""XML against a RELAX NG schema or a DTD. Neither the network nor an external entity is ever read."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from ..errors import CorpusError
from ..files.inputs import Input
from ..tagsets.documents import DATA
from .findings import Problem
from .rules import RULES


def violations(source: Input, schema: str) -> Iterator[Problem]:
    """The file is held in memory."""
    path = DATA / "schemas" / "ces.rng" if schema == "ces" else Path(schema)
    try:
        validator = etree.RelaxNG(file=str(path)) if path.suffix.lower() == ".rng" else etree.DTD(str(path))
    except (etree.LxmlError, OSError) as error:
        raise CorpusError(f"cannot be read as a schema or DTD: {error}", str(path)) from error
    data, rule = b"".join(source.chunks(1 << 20)), RULES["invalid-xml"]
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True, collect_ids=False)
    try:
        validator.validate(etree.fromstring(data.lstrip(b"\xef\xbb\xbf"), parser))
        errors = [(entry.line, entry.message) for entry in validator.error_log]
    except etree.XMLSyntaxError as error:
        errors = [(error.lineno or 1, error.msg)]
    lines = data.split(b"\n") if errors else []
    for line, message in dict.fromkeys(errors):
        line = min(max(line, 1), len(lines))
        text = lines[line - 1][:160].decode(errors="ignore").rstrip()
        yield Problem(source.label, line, 1, 2, rule.name, rule.severity, message, rule.advice, "", text)
