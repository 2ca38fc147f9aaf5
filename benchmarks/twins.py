"""Each command's twin in Python: `twins.py JOB INPUT MODEL OUTPUT` prints its seconds, without imports."""

import sys
import time

import corpustools

job, path, model, out = sys.argv[1:]
TWINS = {
    "convert": ("convert", lambda call: call(path, out)),
    "reduce": ("reduce", lambda call: call(path, out, tagset="brown", to_tagset="universal", unmapped="X")),
    "lint": ("lint", lambda call: call(path).groups()),
    "stats": ("stats", lambda call: call(path)),
    "tagset infer": ("infer_tagset", lambda call: call(path)),
    "diff": ("diff", lambda call: call(path, path)),
    "tag": ("tag", lambda call: call(path, out, model=model)),
    "train": ("train", lambda call: call(path, out)),
    "evaluate": ("evaluate", lambda call: call(path, model=model)),
    "audit": ("audit", lambda call: call(path)),
    "roundtrip": ("roundtrip", lambda call: call(path)),
    "tagged()": ("read", lambda call: call(path).tagged()),
    "tokens()": ("read", lambda call: sum(token.tag == "nn" for token in call(path).tokens())),
    "to_pandas": ("to_pandas", lambda call: call(corpustools.read(path))),
}
name, use = TWINS[job]
function, start = getattr(corpustools, name), time.perf_counter()
use(function)
print(time.perf_counter() - start)
