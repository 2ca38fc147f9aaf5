"""What the writers of XML share."""

import re
import weakref
from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING
from xml.parsers import expat

from .entities import TEXT, xml_name
from .structure import Pairs

if TYPE_CHECKING:
    import sqlite3

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def well_formed(fragment: str, namespaces: str) -> bool:
    try:
        expat.ParserCreate(namespace_separator=" ").Parse(f"<x{namespaces}>{fragment}</x>", True)
    except expat.ExpatError:
        return False
    return "</x>" not in fragment


def spelt_attributes(pairs: Pairs, dropped: Counter[str]) -> str:
    values = dict(pairs)
    dropped["attributes"] += len(pairs) - len(values)
    return "".join(
        [f' {xml_name(name)}="{TEXT.spell(value) if value else ""}"' for name, value in values.items()]
    )


def comment(text: str, dropped: Counter[str]) -> str:
    dropped["comments"] += "--" in text + "-"  # XML needs a space put in
    return f"<!--{re.sub('-(?=-|$)', '- ', TEXT.escape(text) if text else '')}-->\n"


class Ids:
    """The ids used so far. They are kept on disk, so that memory does not grow with the corpus."""

    @cached_property
    def _used(self) -> "sqlite3.Connection":
        import sqlite3

        used = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, used.close)
        used.execute("create table used (id primary key) without rowid")
        return used

    def claim(self, name: str) -> bool:
        return self._used.execute("insert or ignore into used values (?)", (name,)).rowcount == 1
