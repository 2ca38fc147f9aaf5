version: 1
title: MULTEXT-East for Slovene
language: sl
source: >-
  The Slovene section of the MULTEXT-East specifications, version 4 and later, with English codes.
layout: positional
blank: "-"
trailing_blanks: optional
slots_of: multext-east-cs
slots:
  type.verb:
    m: [lexical, pos=VERB]
    a: [auxiliary, pos=AUX]
  aspect:
    e: [perfective, Aspect=Perf]
    p: [imperfective, Aspect=Imp]
    b: either
  verb_form:
    "n": [infinitive, VerbForm=Inf]
    u: [supine, VerbForm=Sup]
    p: [participle, VerbForm=Part]
    r: [present, VerbForm=Fin|Mood=Ind|Tense=Pres]
    f: [future, VerbForm=Fin|Mood=Ind|Tense=Fut]
    c: [conditional, VerbForm=Fin|Mood=Cnd]
    m: [imperative, VerbForm=Fin|Mood=Imp]
  type.adjective:
    g: general
    s: [possessive, Poss=Yes]
    p: [participle, VerbForm=Part]
  definiteness:
    "n": [indefinite, Definite=Ind]
    "y": [definite, Definite=Def]
  type.adverb:
    g: general
    r: [converb, VerbForm=Conv]
  clitic:
    "y": [clitic, Variant=Short]
    b: [bound to a preposition, Variant=Bound]
  type.numeral:
    c: [cardinal, NumType=Card]
    o: [ordinal, pos=ADJ|NumType=Ord]
    p: pronominal
    s: [special, pos=ADJ]
  type.residual:
    f: [foreign, Foreign=Yes]
    t: misspelt
    w: web address
    e: [emoticon, pos=SYM]
    h: hashtag
    a: mention with @
    p: fault of the tokenizer
templates:
  "N{type.noun}{gender}{number}{case}{animacy}": [noun, pos=NOUN]
  "V{type.verb}{aspect}{verb_form}{person}{number}{gender}{polarity}": [verb, pos=VERB]
  "A{type.adjective}{degree}{gender}{number}{case}{definiteness}": [adjective, pos=ADJ]
  "P{type.pronoun}{person}{gender}{number}{case}{owner_number}{owner_gender}{clitic}": [pronoun, pos=PRON]
  "R{type.adverb}{degree}": [adverb, pos=ADV]
  "S{case}": [adposition, pos=ADP]
  "C{type.conjunction}": [conjunction, pos=CCONJ]
  "M{notation}{type.numeral}{gender}{number}{case}{definiteness}": [numeral, pos=NUM]
  "X{type.residual}": [residual, pos=X]
tags:
  Q: [particle, pos=PART]
  I: [interjection, pos=INTJ]
  "Y": [abbreviation, pos=X|Abbr=Yes]
  Z: [punctuation, pos=PUNCT]
