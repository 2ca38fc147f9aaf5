version: 1
title: Universal Dependencies parts of speech
source: >-
  The Universal Dependencies guidelines, version 2. CONJ is version 1's name for CCONJ.
placeholder: X
aliases: {CONJ: CCONJ}
tags:
  ADJ: [adjective, pos=ADJ]
  ADP: [preposition or postposition, pos=ADP]
  ADV: [adverb, pos=ADV]
  AUX: [auxiliary or copula, pos=AUX]
  CCONJ: [coordinating conjunction, pos=CCONJ]
  DET: [determiner, pos=DET]
  INTJ: [interjection, pos=INTJ]
  NOUN: [common noun, pos=NOUN]
  NUM: [cardinal numeral, pos=NUM]
  PART: [particle, pos=PART]
  PRON: [pronoun, pos=PRON]
  PROPN: [proper noun, pos=PROPN]
  PUNCT: [punctuation, pos=PUNCT]
  SCONJ: [subordinating conjunction, pos=SCONJ]
  SYM: [symbol, pos=SYM]
  VERB: [verb, pos=VERB]
  X: [none of the other classes, pos=X]
