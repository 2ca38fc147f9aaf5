version: 1
title: The 12 universal tags
source: >-
  Petrov, Das and McDonald, A Universal Part-of-Speech Tagset (2012).
placeholder: X
tags:
  ADJ: [adjective, pos=ADJ]
  ADP: [preposition or postposition, pos=ADP]
  ADV: [adverb, pos=ADV]
  CONJ: [conjunction of either kind, pos=CCONJ]
  DET: [determiner or article, pos=DET]
  NOUN: [common or proper noun, pos=NOUN]
  NUM: [numeral, pos=NUM]
  PRON: [pronoun, pos=PRON]
  PRT: [particle, pos=PART]
  VERB: [verb or auxiliary, pos=VERB]
  X: [none of the other classes, pos=X]
  ".": [punctuation, pos=PUNCT]
