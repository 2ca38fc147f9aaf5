version: 1
title: Multext corpus tags for Spanish
language: es
source: >-
  The tags that Multext document MUL4 (1996) mentions.
incomplete: >-
  The lists of 259 and 107 tags were not found. Only 34 tags are attested and none is defined, so the
  meanings are read from the letters, and the templates fill out their paradigms. Pronouns, adverbs and
  most verb forms are missing; extend this file for a real corpus.
slots:
  gender:
    M: [masculine, Gender=Masc]
    F: [feminine, Gender=Fem]
  number:
    S: [singular, Number=Sing]
    P: [plural, Number=Plur]
templates:
  "A[{gender}][{number}]": [adjective, pos=ADJ]
  "NC[{gender}][{number}]": [common noun, pos=NOUN]
  "NP[{gender}][{number}]": [proper noun, pos=PROPN]
  "M[{gender}][{number}]": [numeral, pos=NUM]
  "DD{gender}{number}": [demonstrative determiner, pos=DET|PronType=Dem]
  "DI{gender}{number}": [indefinite determiner, pos=DET|PronType=Ind]
  "TI{gender}{number}": [indefinite article, pos=DET|PronType=Art|Definite=Ind]
tags:
  CC: [coordinating conjunction, pos=CCONJ]
  CS: [subordinating conjunction, pos=SCONJ]
  SP: [preposition, pos=ADP]
  VMIP3S: [lexical verb in the third person singular of the present indicative, pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  WPUNCT(: [left bracket, pos=PUNCT]
