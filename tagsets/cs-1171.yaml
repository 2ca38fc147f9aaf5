version: 1
title: The large Czech tagset of Hladká and Ribarov
language: cs
source: >-
  Hladká and Ribarov, Part of Speech Tags for Automatic Tagging and Syntactic Structures, tables 1 and
  2.
incomplete: >-
  No list of the 1171 tags was found. That figure counts the tags seen in a corpus; these templates
  allow 2,739 and one for each preposition. The source has no tag for relative, interrogative,
  indefinite or negative pronouns, and does not say what fills a slot that does not apply: the hyphen
  and NONE are ours. The readings of SS, SP, R and the owner's slots are inferred.
blank: "-"
placeholder: NONE
open_slots:
  word: '[^\p{Lu}\s]+'
slots:
  gender:
    M: [masculine animate, Gender=Masc|Animacy=Anim]
    I: [masculine inanimate, Gender=Masc|Animacy=Inan]
    F: [feminine, Gender=Fem]
    "N": [neuter, Gender=Neut]
  number:
    S: [singular, Number=Sing]
    P: [plural, Number=Plur]
  case:
    "1": [nominative, Case=Nom]
    "2": [genitive, Case=Gen]
    "3": [dative, Case=Dat]
    "4": [accusative, Case=Acc]
    "5": [vocative, Case=Voc]
    "6": [locative, Case=Loc]
    "7": [instrumental, Case=Ins]
  tense:
    M: [past, Tense=Past]
    P: [present, Tense=Pres]
    F: [future, Tense=Fut]
  mood:
    O: [indicative, Mood=Ind]
    R: [imperative, Mood=Imp]
  voice:
    A: [active, Voice=Act]
    P: [passive, Voice=Pass]
  polarity:
    A: [affirmative, Polarity=Pos]
    "N": [negative, Polarity=Neg]
  degree:
    "1": [positive, Degree=Pos]
    "2": [comparative, Degree=Cmp]
    "3": [superlative, Degree=Sup]
  person:
    "1": [first, Person=1]
    "2": [second, Person=2]
    "3": [third, Person=3]
  owner_gender:
    M: [masculine animate, "Gender[psor]=Masc|owner=M"]
    I: [masculine inanimate, "Gender[psor]=Masc|owner=I"]
    F: [feminine, "Gender[psor]=Fem"]
    "N": [neuter, "Gender[psor]=Neut"]
  owner_number:
    S: [singular, "Number[psor]=Sing"]
    P: [plural, "Number[psor]=Plur"]
templates:
  "N{gender}{number}{case}": [noun, pos=NOUN]
  "A{gender}{number}{case}{degree}{polarity}": [adjective, pos=ADJ]
  "VT{polarity}": [infinitive, pos=VERB|VerbForm=Inf]
  "VW{number}{tense}{voice}{gender}{polarity}": [transgressive, pos=VERB|VerbForm=Conv]
  "V{person}{number}{voice}{tense}{mood}{gender}{polarity}": [verb, pos=VERB]
  "PP{person=1,2}{number}{case}": [personal pronoun, pos=PRON|PronType=Prs]
  "PP{person=3}{gender}{number}{case}": [personal pronoun, pos=PRON|PronType=Prs]
  "PR{gender}{number}{case}{person}{owner_gender}{owner_number}": [possessive pronoun, pos=DET|PronType=Prs|Poss=Yes]
  "PD{gender}{number}{case}{polarity}": [demonstrative pronoun, pos=DET|PronType=Dem]
  "PS{gender}{number}{case}": [svůj, pos=DET|PronType=Prs|Poss=Yes|Reflex=Yes]
  "PE{case}": [reflexive se, pos=PRON|PronType=Prs|Reflex=Yes]
  "O{degree}{polarity}": [adverb, pos=ADV]
  "C{gender}{number}{case}": [numeral, pos=NUM]
  "R{word}": [preposition, pos=ADP]
tags:
  NZ: [abbreviation, pos=NOUN|Abbr=Yes]
  SS: [coordinating conjunction, pos=CCONJ]
  SP: [subordinating conjunction, pos=SCONJ]
  F: [interjection, pos=INTJ]
  K: [particle, pos=PART]
  T_SB: [sentence boundary, pos=PUNCT]
  T_IP: [punctuation, pos=PUNCT]
  X: [unknown, pos=X]
