version: 1
title: Stuttgart-Tübingen Tagset
language: de
source: >-
  The STTS guidelines of Schiller, Teufel, Stöckert and Thielen (1999), with the spellings of NEGRA and
  TIGER.
aliases: {PROAV: PAV, PROP: PAV, "$*LRB*": "$(", "$[": "$(", NNE: NN}
tags:
  ADJA: [attributive adjective, pos=ADJ]
  ADJD: [predicative or adverbial adjective, pos=ADJ]
  ADV: [adverb, pos=ADV]
  APPR: [preposition, pos=ADP]
  APPRART: [preposition with an article in it, pos=ADP]
  APPO: [postposition, pos=ADP]
  APZR: [right part of a circumposition, pos=ADP]
  ART: [article, pos=DET|PronType=Art]
  CARD: [cardinal number, pos=NUM|NumType=Card]
  FM: [foreign material, pos=X|Foreign=Yes]
  ITJ: [interjection, pos=INTJ]
  KOUI: [conjunction that takes an infinitive with zu, pos=SCONJ]
  KOUS: [conjunction that takes a finite clause, pos=SCONJ]
  KON: [coordinating conjunction, pos=CCONJ]
  KOKOM: [als or wie in a comparison, pos=ADP]
  NN: [common noun, pos=NOUN]
  NE: [proper noun, pos=PROPN]
  PDS: [demonstrative pronoun, pos=PRON|PronType=Dem]
  PDAT: [demonstrative determiner, pos=DET|PronType=Dem]
  PIS: [indefinite pronoun, pos=PRON|PronType=Ind]
  PIAT: [indefinite determiner, pos=DET|PronType=Ind]
  PIDAT: [indefinite determiner that can follow an article, pos=DET|PronType=Ind]
  PPER: [personal pronoun, pos=PRON|PronType=Prs]
  PPOSS: [independent possessive, pos=PRON|PronType=Prs|Poss=Yes]
  PPOSAT: [possessive determiner, pos=DET|PronType=Prs|Poss=Yes]
  PRELS: [relative pronoun, pos=PRON|PronType=Rel]
  PRELAT: [attributive relative pronoun, pos=PRON|PronType=Rel]
  PRF: [reflexive pronoun, pos=PRON|PronType=Prs|Reflex=Yes]
  PWS: [interrogative pronoun, pos=PRON|PronType=Int]
  PWAT: [interrogative determiner, pos=DET|PronType=Int]
  PWAV: [interrogative or relative adverb, "pos=ADV|PronType=Int,Rel"]
  PAV: [pronominal adverb, pos=ADV]
  PTKZU: [infinitive marker, pos=PART]
  PTKNEG: [nicht, pos=PART|Polarity=Neg]
  PTKVZ: [separable prefix of a verb, pos=ADP]
  PTKANT: [answering particle, pos=PART]
  PTKA: [particle of degree, pos=ADV]
  TRUNC: [compound whose second part is left out, pos=NOUN]
  VVFIN: [finite lexical verb, pos=VERB|VerbForm=Fin]
  VVIMP: [imperative of a lexical verb, pos=VERB|VerbForm=Fin|Mood=Imp]
  VVINF: [infinitive of a lexical verb, pos=VERB|VerbForm=Inf]
  VVIZU: [infinitive with infixed zu, pos=VERB|VerbForm=Inf]
  VVPP: [past participle of a lexical verb, pos=VERB|VerbForm=Part]
  VAFIN: ["finite sein, haben or werden", pos=AUX|VerbForm=Fin]
  VAIMP: ["imperative of sein, haben or werden", pos=AUX|VerbForm=Fin|Mood=Imp]
  VAINF: ["infinitive of sein, haben or werden", pos=AUX|VerbForm=Inf]
  VAPP: ["past participle of sein, haben or werden", pos=AUX|VerbForm=Part]
  VMFIN: [finite modal, pos=AUX|VerbForm=Fin]
  VMINF: [infinitive of a modal, pos=AUX|VerbForm=Inf]
  VMPP: [past participle of a modal, pos=AUX|VerbForm=Part]
  XY: [string that is no word, pos=X]
  $,: [comma, pos=PUNCT]
  $.: [final punctuation, pos=PUNCT]
  $(: [other punctuation, pos=PUNCT]
closed_severity: warning
closed:
  PTKZU: zu
  PTKNEG: nicht nich net nit ned
rules:
  - forbid: [{tag: PTKZU}, {tag: VVFIN VAFIN VMFIN}]
    message: zu just before a finite verb
