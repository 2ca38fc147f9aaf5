"""Shorthand for the examples of rules."""


def ces(body: str) -> str:
    root = '<?xml version="1.0"?>\n<cesAna version="1.0">'
    return f"{root}<chunkList><chunk><s>\n{body}\n</s></chunk></chunkList></cesAna>\n"


def tok(form: str = "fog", rest: str = "<disamb><ctag>NN</ctag></disamb>") -> str:
    return f"<tok><orth>{form}</orth>{rest}</tok>"


def conllu(*rows: str, comments: str = "# sent_id = 1\n# text = Fog lifts\n") -> str:
    """Fields are parted by spaces, and those left off the end are `_`."""
    lines = (row if row.startswith("#") else "→".join([*row.split(), *"_" * 10][:10]) for row in rows)
    return comments + "".join(f"{line}\n" for line in lines) + "\n"


FOG, LIFTS = "1 Fog fog NOUN _ _ 2 nsubj", "2 lifts lift VERB _ _ 0 root"
TREE, CES = conllu(FOG, LIFTS), ces(tok())
MULTEXT = "→(SENT→<S>\n1\\1→TOK→Fog→NN→[fog\\Nc\\NN]\n→)SENT→</S>\n"
