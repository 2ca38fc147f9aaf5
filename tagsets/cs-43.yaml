version: 1
title: Czech, 43 tags
language: cs
source: >-
  Hladká and Ribarov, Part of Speech Tags for Automatic Tagging and Syntactic Structures, tables 1 and
  2. NONE is ours, for words that the set has no class for.
placeholder: NONE
slots:
  case:
    NA: [nominative or accusative, "Case=Acc,Nom"]
    GEN: [genitive, Case=Gen]
    DAT: [dative, Case=Dat]
    VOC: [vocative, Case=Voc]
    LOC: [locative, Case=Loc]
    INS: [instrumental, Case=Ins]
templates:
  "NOUN_{case}": [noun, pos=NOUN]
  "ADJ_{case}": [adjective, pos=ADJ]
  "PRON_{case}": [pronoun, pos=PRON]
  "NUM_{case}": [numeral, pos=NUM]
tags:
  NOUN_INV: ["noun without case, or abbreviation", pos=NOUN]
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
