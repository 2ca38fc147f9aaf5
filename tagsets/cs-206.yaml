version: 1
title: The reduced Czech tagset of Hladká and Ribarov
language: cs
source: >-
  Hladká and Ribarov, Part of Speech Tags for Automatic Tagging and Syntactic Structures, tables 1 and
  2.
incomplete: >-
  No list of the 206 tags was found. These templates allow 153 and one for each preposition. The gaps of
  cs-1171 apply here too.
blank: "-"
placeholder: NONE
slots_of: cs-1171
templates:
  "N{number}": [noun, pos=NOUN]
  "A{number}{degree}{polarity}": [adjective, pos=ADJ]
  "VT{polarity}": [infinitive, pos=VERB|VerbForm=Inf]
  "VW{number}{tense}{voice}{polarity}": [transgressive, pos=VERB|VerbForm=Conv]
  "V{person}{number}{voice}{tense}{polarity}": [verb, pos=VERB]
  "PP{person}{number}": [personal pronoun, pos=PRON|PronType=Prs]
  "PR{number}{person}{owner_number}": [possessive pronoun, pos=DET|PronType=Prs|Poss=Yes]
  "PD{number}{polarity}": [demonstrative pronoun, pos=DET|PronType=Dem]
  "PS{number}": [svůj, pos=DET|PronType=Prs|Poss=Yes|Reflex=Yes]
  "O{degree}{polarity}": [adverb, pos=ADV]
  "C{number}": [numeral, pos=NUM]
  "R{word}": [preposition, pos=ADP]
tags:
  PE: [reflexive se, pos=PRON|PronType=Prs|Reflex=Yes]
  NZ: [abbreviation, pos=NOUN|Abbr=Yes]
  SS: [coordinating conjunction, pos=CCONJ]
  SP: [subordinating conjunction, pos=SCONJ]
  F: [interjection, pos=INTJ]
  K: [particle, pos=PART]
  T_SB: [sentence boundary, pos=PUNCT]
  T_IP: [punctuation, pos=PUNCT]
  X: [unknown, pos=X]
