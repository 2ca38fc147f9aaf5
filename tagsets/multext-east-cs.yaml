version: 1
title: MULTEXT-East for Czech
language: cs
source: >-
  The feature library of the Czech "1984" in MULTEXT-East 4.0, which leaves punctuation untagged; Z and
  PUNCT are accepted for it.
layout: positional
blank: "-"
trailing_blanks: optional
aliases: {PUNCT: Z}
slots:
  type.noun:
    c: [common, pos=NOUN]
    p: [proper, pos=PROPN]
  type.verb:
    m: [lexical, pos=VERB]
    a: [auxiliary, pos=AUX]
    o: [modal, pos=VERB]
    c: [copula, pos=AUX]
  type.adjective:
    f: qualifying
    s: [possessive, Poss=Yes]
  type.pronoun:
    p: [personal, PronType=Prs]
    d: [demonstrative, pos=DET|PronType=Dem]
    i: [indefinite, PronType=Ind]
    s: [possessive, pos=DET|PronType=Prs|Poss=Yes]
    q: [interrogative, PronType=Int]
    r: [relative, PronType=Rel]
    x: [reflexive, PronType=Prs|Reflex=Yes]
    z: [negative, PronType=Neg]
    g: [total, PronType=Tot]
  type.conjunction:
    c: [coordinating, pos=CCONJ]
    s: [subordinating, pos=SCONJ]
  type.numeral:
    c: [cardinal, NumType=Card]
    o: [ordinal, pos=ADJ|NumType=Ord]
    m: [multiplicative, pos=ADV|NumType=Mult]
    s: special
  type.adverb:
    g: general
  type.adposition:
    p: [preposition, AdpType=Prep]
  gender:
    m: [masculine, Gender=Masc]
    f: [feminine, Gender=Fem]
    "n": [neuter, Gender=Neut]
  number:
    s: [singular, Number=Sing]
    p: [plural, Number=Plur]
    d: [dual, Number=Dual]
  case:
    "n": [nominative, Case=Nom]
    g: [genitive, Case=Gen]
    d: [dative, Case=Dat]
    a: [accusative, Case=Acc]
    v: [vocative, Case=Voc]
    l: [locative, Case=Loc]
    i: [instrumental, Case=Ins]
  animacy:
    "n": [inanimate, Animacy=Inan]
    "y": [animate, Animacy=Anim]
  verb_form:
    i: [indicative, VerbForm=Fin|Mood=Ind]
    m: [imperative, VerbForm=Fin|Mood=Imp]
    c: [conditional, VerbForm=Fin|Mood=Cnd]
    "n": [infinitive, VerbForm=Inf]
    p: [participle, VerbForm=Part]
    t: [transgressive, VerbForm=Conv]
  tense:
    p: [present, Tense=Pres]
    f: [future, Tense=Fut]
    s: [past, Tense=Past]
  person:
    "1": [first, Person=1]
    "2": [second, Person=2]
    "3": [third, Person=3]
  voice:
    a: [active, Voice=Act]
    p: [passive, Voice=Pass]
  polarity:
    "n": [affirmative, Polarity=Pos]
    "y": [negative, Polarity=Neg]
  clitic_s:
    "n": without the clitic -s
    "y": with the clitic -s
  degree:
    p: [positive, Degree=Pos]
    c: [comparative, Degree=Cmp]
    s: [superlative, Degree=Sup]
  formation.adjective:
    "n": [short, Variant=Short]
    c: long
  formation.adposition:
    s: simple
    c: fused with a pronoun
  owner_number:
    s: [singular, "Number[psor]=Sing"]
    p: [plural, "Number[psor]=Plur"]
    d: [dual, "Number[psor]=Dual"]
  owner_gender:
    m: [masculine, "Gender[psor]=Masc"]
    f: [feminine, "Gender[psor]=Fem"]
    "n": [neuter, "Gender[psor]=Neut"]
  clitic:
    "n": full form
    "y": [clitic, Variant=Short]
  referent:
    p: personal
    s: [possessive, Poss=Yes]
  syntax:
    "n": [like a noun, pos=PRON]
    a: [like an adjective, pos=DET]
  notation:
    d: [digits, NumForm=Digit]
    r: [Roman, NumForm=Roman]
    l: [letters, NumForm=Word]
  class:
    "1": one
    "2": two
    "3": three or four
    f: any other definite number
    d: [demonstrative, PronType=Dem]
    i: [indefinite, PronType=Ind]
    q: [interrogative, PronType=Int]
    r: [relative, PronType=Rel]
templates:
  "N{type.noun}{gender}{number}{case}--{animacy}": [noun, pos=NOUN]
  "V{type.verb}{verb_form}{tense}{person}{number}{gender}{voice}{polarity}---{animacy}{clitic_s}": [verb, pos=VERB]
  "A{type.adjective}{degree}{gender}{number}{case}--{animacy}{formation.adjective}": [adjective, pos=ADJ]
  "P{type.pronoun}{person}{gender}{number}{case}{owner_number}{owner_gender}{clitic}{referent}{syntax}-{animacy}{clitic_s}": [pronoun, pos=PRON]
  "R{type.adverb}{degree}": [adverb, pos=ADV]
  "S{type.adposition}{formation.adposition}{case}": [adposition, pos=ADP]
  "C{type.conjunction}----{number}{person}": [conjunction, pos=CCONJ]
  "M{type.numeral}{gender}{number}{case}{notation}--{class}{animacy}": [numeral, pos=NUM]
tags:
  Q: [particle, pos=PART]
  X: [residual, pos=X]
  I: [interjection, pos=INTJ]
  "Y": [abbreviation, pos=X|Abbr=Yes]
  Z: [punctuation, pos=PUNCT]
