"""The Multext tagger's tables, which turn a lexicon's annotations into the tags that a model knows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..model import columns as col
from ..model.batch import Batch
from ..model.readings import Readings


def converted(batch: Batch, tag_table: Mapping[str, str], word_table: Mapping[str, Sequence[str]]) -> Batch:
    """An annotation that is converted stays as the MSD. A word in `word_table` has those tags and no others."""
    table = batch.readings
    if tag_table and len(table):
        own = col.per_value(table.tag, tag_table.get)
        new = col.otherwise(own, col.otherwise(col.per_value(table.msd, tag_table.get), table.tag))
        table = replace(
            table, tag=new, msd=col.otherwise(table.msd, col.where(col.present(own), table.tag, None))
        )
    if word_table:
        codes, forms = col.distinct(batch["form"])
        tags, at, index = col.unfold([word_table.get(form, ()) for form in forms], codes)
        due = col.take(col.strings(tags), index)
        keys = np.append(table.at, at) << 32 | col.encode(col.concat([table.tag, due]))[0]
        old, new_keys = keys[: len(table)], keys[len(table) :]
        missing = np.flatnonzero(~np.isin(new_keys, old))
        nothing, yes = col.repeat(None, len(missing)), np.ones(len(missing), np.bool_)
        added = Readings.of(at[missing], nothing, nothing, col.take(due, missing), ~yes, yes)
        table = Readings.concat(
            [table.take(~col.within(table.at, at) | np.isin(old, new_keys)), added]
        ).sorted()
    tag = col.per_value(batch["tag"], lambda tag: tag_table.get(tag, tag)) if tag_table else batch["tag"]
    return replace(batch, columns=batch.columns | {"tag": tag}, readings=table)
