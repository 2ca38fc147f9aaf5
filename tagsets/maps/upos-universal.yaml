version: 1
title: UPOS to the 12 tags
source: >-
  The definitions of the two sets. The maps published with the 12 tags differ: they send English
  subordinators to ADP and $ to punctuation.
from: upos
to: universal
table:
  ADJ: ADJ
  ADP: ADP
  ADV: ADV
  AUX: VERB
  VERB: VERB
  CCONJ: CONJ
  SCONJ: CONJ
  DET: DET
  NOUN: NOUN
  PROPN: NOUN
  NUM: NUM
  PART: PRT
  PRON: PRON
  PUNCT: "."
  INTJ: X
  SYM: X
  X: X
