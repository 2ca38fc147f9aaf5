version: 1
title: Czech, 34 tags
language: cs
source: >-
  Hladká and Ribarov, Part of Speech Tags for Automatic Tagging and Syntactic Structures, tables 1 and
  2. NONE is ours, for words that the set has no class for.
placeholder: NONE
slots_of: cs-47
templates:
  "PRON_{case}": [pronoun, pos=PRON]
  "NUM_{case}": [numeral, pos=NUM]
tags:
  NOUN: [noun, pos=NOUN]
  ADJ: [adjective, pos=ADJ]
  VERB_PAP: [past participle, pos=VERB|VerbForm=Part]
  VERB_PRI: [present tense, pos=VERB|VerbForm=Fin|Mood=Ind]
  VERB_IMP: [imperative, pos=VERB|VerbForm=Fin|Mood=Imp]
  VERB_INF: [infinitive, pos=VERB|VerbForm=Inf]
  VERB_TRA: [transgressive, pos=VERB|VerbForm=Conv]
  P_SE: [reflexive se, pos=PRON|PronType=Prs|Reflex=Yes]
  ADV: [adverb, pos=ADV]
  CONJ: [conjunction, pos=CCONJ]
  NUM_INV: [numeral without case, pos=NUM]
  PREP: [preposition, pos=ADP]
  INTJ: [interjection, pos=INTJ]
  PTCL: [particle, pos=PART]
  SENT: [end of a sentence, pos=PUNCT]
  PUNCT: [other punctuation, pos=PUNCT]
  PROP: [proper noun, pos=PROPN]
  CM: [comma, pos=PUNCT]
  CLIT: [clitic, pos=PART]
  DATE: [date, pos=NUM]
