version: 1
title: MULTEXT-East for English
language: en
source: >-
  The English descriptions in the conversion table of MULTEXT-East 4.0.
layout: positional
blank: "-"
trailing_blanks: optional
slots_of: multext-east-cs
slots:
  type.verb:
    m: [lexical, pos=VERB]
    a: [auxiliary, pos=AUX]
    o: [modal, pos=AUX]
    b: [base, pos=VERB]
  type.pronoun:
    p: [personal, PronType=Prs]
    s: [possessive, PronType=Prs|Poss=Yes]
    x: [reflexive, PronType=Prs|Reflex=Yes]
    g: general
    t: existential there
  type.determiner:
    d: [demonstrative, PronType=Dem]
    i: [indefinite, PronType=Ind]
    s: [possessive, pos=PRON|PronType=Prs|Poss=Yes]
    g: general
  wh:
    q: [interrogative, PronType=Int]
    r: [relative, PronType=Rel]
  type.adverb:
    m: modifier
    s: specifier
  type.adposition:
    p: preposition
    t: postposition
  coordination:
    i: first of a pair
    "n": not the first
templates:
  "N{type.noun}{gender}{number}{case}": [noun, pos=NOUN]
  "V{type.verb}{verb_form}{tense}{person}{number}": [verb, pos=VERB]
  "A{type.adjective}{degree}": [adjective, pos=ADJ]
  "P{type.pronoun}{person}{gender}{number}{case}{owner_number}{owner_gender}---------{wh}": [pronoun, pos=PRON]
  "D{type.determiner}{person}{gender}{number}{case}{owner_number}{owner_gender}--{wh}": [determiner, pos=DET]
  "R{type.adverb}{degree}---{wh}": [adverb, pos=ADV]
  "S{type.adposition}": [adposition, pos=ADP]
  "C{type.conjunction}-{coordination}": [conjunction, pos=CCONJ]
  "M{type.numeral}": [numeral, pos=NUM]
tags:
  X: [residual, pos=X]
  I: [interjection, pos=INTJ]
  "Y": [abbreviation, pos=X|Abbr=Yes]
  Z: [punctuation, pos=PUNCT]
