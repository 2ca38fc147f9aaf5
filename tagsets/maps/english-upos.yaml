version: 1
title: Brown and CLAWS to UPOS
source: >-
  The Universal Dependencies guidelines for English. Have and do go by their commoner use: telling the
  auxiliary from the main verb needs context.
from: brown c5 c7
to: upos
rules:
  - {features: markup=yes, lacks: markup}
  - {features: Foreign=Yes, to: X}
  - {tag: NN NNS, features: title=yes, to: PROPN}
  - {to: "{pos}"}
