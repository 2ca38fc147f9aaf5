"""An audit as one page. The data goes in as JSON and is shown as text nodes, so it can never be markup."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .auditing import Audit


def page(audit: "Audit") -> str:
    data = {
        "suspects": audit.as_json(),
        "tags": audit.tags.most_common(),
        "confusion": [[*pair, count] for pair, count in audit.confusion.most_common()],
        "curve": audit.curve,
        "notes": audit.notes,
        "files": len(audit.corpus.inputs),
    }
    template = Path(__file__).with_name("page.html").read_text(encoding="utf-8")
    return template.replace("AUDIT_DATA", json.dumps(data).replace("<", "\\u003c"))
