version: 1
title: Multext corpus tags for German
language: de
source: >-
  Multext document MUL4 (1996): its list, and the tags in its sample.
incomplete: >-
  The published list has gaps and misprints, and lacks tags that its own sample uses. The templates fill
  out its paradigms. No tag is known for personal pronouns or plain infinitives.
slots:
  gender:
    M: [masculine, Gender=Masc]
    F: [feminine, Gender=Fem]
    "N": [neuter, Gender=Neut]
  number:
    S: [singular, Number=Sing]
    P: [plural, Number=Plur]
  case:
    "N": [nominative, Case=Nom]
    G: [genitive, Case=Gen]
    D: [dative, Case=Dat]
    A: [accusative, Case=Acc]
  type:
    M: [lexical, pos=VERB]
    A: [auxiliary, pos=AUX]
    O: [modal, pos=AUX]
  mood:
    I: [indicative, Mood=Ind]
    S: [subjunctive, Mood=Sub]
  tense:
    P: [present, Tense=Pres]
    I: [preterite, Tense=Past]
  person:
    "1": [first, Person=1]
    "2": [second, Person=2]
    "3": [third, Person=3]
templates:
  "NC{gender}{number}{case}": [common noun, pos=NOUN]
  "A{gender}{number}{case}": [attributive adjective, pos=ADJ]
  "D{gender}{number}{case}": [article or demonstrative, pos=DET]
  "V{type}{mood}{tense}{person}{number}": [finite verb, VerbForm=Fin]
  "V{type=M,A}M2[{number}]": [imperative, VerbForm=Fin|Mood=Imp|Person=2]
  "V{type}PP": [present participle, VerbForm=Part|Tense=Pres]
  "V{type}PS": [past participle, VerbForm=Part|Tense=Past]
tags:
  A: [predicative adjective, pos=ADJ]
  AG: [adjective of a kind that the source does not explain, pos=ADJ]
  AMPF: [the list's misprint for AMPD, pos=ADJ|Gender=Masc|Number=Plur|Case=Dat]
  CA: [first word of a two-part conjunction, pos=CCONJ]
  CC: [coordinating conjunction, pos=CCONJ]
  CI: [conjunction that takes an infinitive, pos=SCONJ]
  CS: [subordinating conjunction, pos=SCONJ]
  CV: [conjunction of comparison, pos=ADP]
  CZ: [second word of a two-part conjunction, pos=CCONJ]
  CHIF: [number, pos=NUM|NumType=Card]
  DD: [demonstrative determiner, pos=DET|PronType=Dem]
  DI: [indefinite determiner, pos=DET|PronType=Ind]
  DT: [interrogative determiner, pos=DET|PronType=Int]
  I: [interjection, pos=INTJ]
  NPRO: [proper noun, pos=PROPN]
  P: [not explained; the sample gives it to a preposition, pos=ADP]
  PD: [demonstrative pronoun, pos=PRON|PronType=Dem]
  PI: [indefinite pronoun, pos=PRON|PronType=Ind]
  PR: [relative pronoun, pos=PRON|PronType=Rel]
  PT: [interrogative pronoun, pos=PRON|PronType=Int]
  PX: [reflexive pronoun, pos=PRON|PronType=Prs|Reflex=Yes]
  QI: [infinitive marker, pos=PART]
  QS: [marker of a superlative, pos=PART]
  QV: [separable prefix of a verb, pos=ADP]
  RG: [adverb, pos=ADV]
  RI: [interrogative adverb, pos=ADV|PronType=Int]
  RP: [pronominal adverb, pos=ADV]
  SA: [adposition of a kind that the source does not explain, pos=ADP]
  SPC: [preposition with an article in it, pos=ADP]
  SPS: [preposition, pos=ADP]
  STS: [postposition, pos=ADP]
  VMU: [infinitive with infixed zu, pos=VERB|VerbForm=Inf]
  X: [symbol or formula, pos=SYM]
  AAAA: ["punctuation, probably strong", pos=PUNCT]
  YAAA: ["punctuation, probably weak", pos=PUNCT]
