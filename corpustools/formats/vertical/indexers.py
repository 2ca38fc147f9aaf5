"""What CWB and Sketch Engine need to be told about a VRT file."""

import re
import shlex
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


def index_name(name: str) -> str:
    plain = re.sub(r"[^a-z0-9_-]", "_", name.lower())
    return plain if re.match(r"[a-z_]", plain) else f"_{plain}"


class Layout(NamedTuple):
    path: Path
    columns: Sequence[str]
    structures: Mapping[str, Collection[str]]  # with their attributes
    milestones: Collection[str]

    @property
    def name(self) -> str:
        return index_name(self.path.name.partition(".")[0])

    def attributes(self, tag: str) -> list[str]:
        """Those after the first column, which both tools call `word`. No name may stand twice."""
        names = ["word", *self.structures, *self.milestones]
        for column in self.columns[1:]:
            name = tag if column == "tag" else index_name(column)
            while name in names:
                name += "_"
            names.append(name)
        return names[len(names) - len(self.columns) + 1 :]


def cwb_script(layout: Layout) -> str:
    """A shell script, to be kept beside the VRT file, that builds the index there."""
    source, name = layout.path.name, layout.name
    flags = [f"-P {attribute}" for attribute in layout.attributes("pos")]
    flags += [
        f"-S {element}:0{''.join(f'+{key}' for key in keys)}" for element, keys in layout.structures.items()
    ]
    flags += [f"-0 {element}" for element in sorted(layout.milestones) if element not in layout.structures]
    lines = [
        "#!/bin/sh",
        "set -e",
        'cd "$(dirname "$0")"',
        f"mkdir -p cwb/data/{name} cwb/registry",
        f'cwb-encode -d "$PWD/cwb/data/{name}" -f {shlex.quote("./" + source)} -R cwb/registry/{name} -c utf8 -xsB \\',
        "    " + " ".join(flags),
        f"cwb-makeall -r cwb/registry -V {name.upper()}",
    ]
    return "\n".join(lines) + "\n"


def sketch_config(layout: Layout) -> str:
    def quoted(path: Path) -> str:
        return '"' + str(path).replace("\\", "\\\\").replace('"', '\\"').replace("\n", " ") + '"'

    whole = layout.path.resolve()
    lines = [
        f'NAME "{layout.name}"',
        f"PATH {quoted(whole.with_name(layout.name + '-index'))}",
        f"VERTICAL {quoted(whole)}",
    ]
    lines += [
        'ENCODING "UTF-8"',
        *(f'DOCSTRUCTURE "{name}"' for name in ("doc", "text") if name in layout.structures),
    ][:2]
    lines += [f"ATTRIBUTE {name}" for name in ("word", *layout.attributes("tag"))]
    for name, keys in ({**dict.fromkeys(sorted(layout.milestones), ()), **layout.structures}).items():
        body = (
            ["DISPLAYTAG 0", 'DISPLAYBEGIN "_EMPTY_"']
            if name == "g"
            else [f"ATTRIBUTE {key}" for key in keys]
        )
        lines.append(
            f"STRUCTURE {name}" + (" {\n" + "".join(f"    {line}\n" for line in body) + "}") * bool(body)
        )
    return "\n".join(lines) + "\n"
