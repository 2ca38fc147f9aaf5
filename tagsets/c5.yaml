version: 1
title: CLAWS C5, the tags of the British National Corpus
language: en
source: >-
  The BNC User Reference Guide. Any two tags may be joined by a hyphen; the BNC uses 30 such pairs.
alternatives: "-"
tags:
  AJ0: [positive adjective, pos=ADJ|Degree=Pos]
  AJC: [comparative adjective, pos=ADJ|Degree=Cmp]
  AJS: [superlative adjective, pos=ADJ|Degree=Sup]
  AT0: [article, pos=DET|PronType=Art]
  AV0: [adverb, pos=ADV]
  AVP: [particle of a phrasal verb, pos=ADP]
  AVQ: [wh-adverb, "pos=ADV|PronType=Int,Rel"]
  CJC: [coordinating conjunction, pos=CCONJ]
  CJS: [subordinating conjunction, pos=SCONJ]
  CJT: [that introducing a clause, pos=SCONJ]
  CRD: [cardinal number, pos=NUM|NumType=Card]
  DPS: [possessive determiner, pos=PRON|PronType=Prs|Poss=Yes]
  DT0: [determiner with or without a noun, pos=DET]
  DTQ: [wh-determiner, "pos=PRON|PronType=Int,Rel"]
  EX0: [existential there, pos=PRON]
  ITJ: [interjection, pos=INTJ]
  NN0: [common noun of either number, pos=NOUN]
  NN1: [singular common noun, pos=NOUN|Number=Sing]
  NN2: [plural common noun, pos=NOUN|Number=Plur]
  NP0: [proper noun, pos=PROPN]
  ORD: [ordinal number, pos=ADJ|NumType=Ord]
  PNI: [indefinite pronoun, pos=PRON|PronType=Ind]
  PNP: [personal pronoun, pos=PRON|PronType=Prs]
  PNQ: [wh-pronoun, "pos=PRON|PronType=Int,Rel"]
  PNX: [reflexive pronoun, pos=PRON|PronType=Prs|Reflex=Yes]
  POS: [genitive ending, pos=PART]
  PRF: [of as a preposition, pos=ADP]
  PRP: [preposition, pos=ADP]
  TO0: [infinitive marker, pos=PART]
  UNC: [unclassified, pos=X]
  VBB: ["be: finite base form", pos=AUX|VerbForm=Fin]
  VBD: ["be: past tense", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Past]
  VBG: ["be: present participle or gerund", pos=AUX|VerbForm=Part|Tense=Pres]
  VBI: ["be: infinitive", pos=AUX|VerbForm=Inf]
  VBN: ["be: past participle", pos=AUX|VerbForm=Part|Tense=Past]
  VBZ: ["be: present with a third person singular subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  VDB: ["do: finite base form", pos=AUX|VerbForm=Fin]
  VDD: ["do: past tense", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Past]
  VDG: ["do: present participle or gerund", pos=VERB|VerbForm=Part|Tense=Pres]
  VDI: ["do: infinitive", pos=VERB|VerbForm=Inf]
  VDN: ["do: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VDZ: ["do: present with a third person singular subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  VHB: ["have: finite base form", pos=AUX|VerbForm=Fin]
  VHD: ["have: past tense", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Past]
  VHG: ["have: present participle or gerund", pos=AUX|VerbForm=Part|Tense=Pres]
  VHI: ["have: infinitive", pos=AUX|VerbForm=Inf]
  VHN: ["have: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VHZ: ["have: present with a third person singular subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  VM0: [modal auxiliary, pos=AUX|VerbForm=Fin]
  VVB: ["lexical verb: finite base form", pos=VERB|VerbForm=Fin]
  VVD: ["lexical verb: past tense", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Past]
  VVG: ["lexical verb: present participle or gerund", pos=VERB|VerbForm=Part|Tense=Pres]
  VVI: ["lexical verb: infinitive", pos=VERB|VerbForm=Inf]
  VVN: ["lexical verb: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VVZ: ["lexical verb: present with a third person singular subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  XX0: [not, pos=PART|Polarity=Neg]
  ZZ0: [letter of the alphabet, pos=NOUN]
  PUL: [left bracket, pos=PUNCT]
  PUN: [punctuation other than brackets and quotes, pos=PUNCT]
  PUQ: [quote, pos=PUNCT]
  PUR: [right bracket, pos=PUNCT]
  "NULL": [markup in the text, markup=yes]
closed:
  VBB: be am are 'm 're m re art ai
  VBD: was were wast wert
  VBI: be
  VBG: being bein' bein
  VBN: been bin
  VBZ: is 's s ai i
  VDB: do d' du
  VDI: do
  VHB: have 've ve hast ai
  VHI: have 've ve of a
  VDD: did 'd d
  VDG: doing doin' doin
  VDN: done
  VDZ: does 's doe
  VHD: had 'd d
  VHG: having havin' havin
  VHN: had
  VHZ: has 's s hath ai
  CJT: that
  EX0: there
  PRF: of o' o
  TO0: to na ta t'
  XX0: not n't nt n' 't
  POS: "'s ' s"
rules:
  - forbid: [{tag: AT0}, {tag: VBZ VBD VM0 VHZ VDZ VVZ VVD}]
    message: an article just before a finite verb
  - forbid: [{tag: TO0}, {tag: VBZ VHZ VDZ VVZ VVD}]
    message: the infinitive marker just before a finite verb
  - forbid: [{edge: true}, {tag: POS}]
    message: a genitive ending starts the sentence
