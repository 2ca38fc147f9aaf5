version: 1
title: Penn Treebank
language: en
source: >-
  Santorini's tagging guidelines (1990), with the tags that OntoNotes and the English Web Treebank
  added.
alternatives: "|"
placeholder: XX
aliases: {"(": -LRB-, ")": -RRB-, "`": "``", "'": "''", "--": ":", NP: NNP, NPS: NNPS, PP: PRP, PP$: PRP$}
tags:
  CC: [coordinating conjunction, pos=CCONJ]
  CD: [cardinal number, pos=NUM|NumType=Card]
  DT: [determiner, pos=DET]
  EX: [existential there, pos=PRON]
  FW: [foreign word, pos=X|Foreign=Yes]
  IN: [preposition or subordinating conjunction, pos=ADP]
  JJ: [positive adjective, pos=ADJ|Degree=Pos]
  JJR: [comparative adjective, pos=ADJ|Degree=Cmp]
  JJS: [superlative adjective, pos=ADJ|Degree=Sup]
  LS: [marker of an item in a list, pos=NUM]
  MD: [modal auxiliary, pos=AUX|VerbForm=Fin]
  NN: [singular or mass noun, pos=NOUN|Number=Sing]
  NNS: [plural common noun, pos=NOUN|Number=Plur]
  NNP: [singular proper noun, pos=PROPN|Number=Sing]
  NNPS: [plural proper noun, pos=PROPN|Number=Plur]
  PDT: [determiner that precedes another, pos=DET]
  POS: [genitive ending, pos=PART]
  PRP: [personal pronoun, pos=PRON|PronType=Prs]
  PRP$: [possessive determiner, pos=PRON|PronType=Prs|Poss=Yes]
  RB: [adverb, pos=ADV]
  RBR: [comparative adverb, pos=ADV|Degree=Cmp]
  RBS: [superlative adverb, pos=ADV|Degree=Sup]
  RP: [particle of a phrasal verb, pos=ADP]
  SYM: [symbol, pos=SYM]
  TO: [to, pos=PART]
  UH: [interjection, pos=INTJ]
  VB: ["verb: base form", pos=VERB]
  VBD: ["verb: past tense", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Past]
  VBG: ["verb: present participle or gerund", pos=VERB|VerbForm=Part|Tense=Pres]
  VBN: ["verb: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VBP: ["verb: present with any other subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres]
  VBZ: ["verb: present with a third person singular subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  WDT: [wh-determiner, "pos=PRON|PronType=Int,Rel"]
  WP: [wh-pronoun, "pos=PRON|PronType=Int,Rel"]
  WP$: [whose, "pos=PRON|PronType=Int,Rel|Poss=Yes"]
  WRB: [wh-adverb, "pos=ADV|PronType=Int,Rel"]
  "#": [pound sign, pos=SYM]
  $: [currency symbol, pos=SYM]
  ".": [final punctuation, pos=PUNCT]
  ",": [comma, pos=PUNCT]
  ":": [other punctuation within a sentence, pos=PUNCT]
  "-LRB-": [left bracket, pos=PUNCT]
  "-RRB-": [right bracket, pos=PUNCT]
  "``": [left quote, pos=PUNCT]
  "''": [right quote, pos=PUNCT]
  GW: [part of a word that was wrongly split, pos=X]
  HYPH: [hyphen within a compound, pos=PUNCT]
  '"': [straight quote, pos=PUNCT]
  ADD: [web or mail address, pos=PROPN]
  AFX: [affix written apart, pos=X]
  NFP: [ornament or emoticon, pos=PUNCT|ornament=yes]
  XX: [unintelligible material, pos=X]
closed_severity: warning
closed:
  EX: there
  TO: to na ta a
  POS: "'s ' s"
  WP$: whose
  MD: can ca could may might must shall sha should will wo would 'll 'd ll d ought need dare shalt cannot
rules:
  - forbid: [{tag: DT, form: the a an}, {tag: VBZ VBP VBD MD}]
    message: an article just before a finite verb
  - forbid: [{edge: true}, {tag: POS}]
    message: a genitive ending starts the sentence
phrases: ROOT TOP S1 S SBAR SBARQ SINV SQ ADJP ADVP CONJP FRAG INTJ LST NAC NML NP NX PP PRN PRT QP RRC UCP VP
  WHADJP WHADVP WHNP WHPP X CODE EDITED EMBED META TYPO
functions: ADV BNF CLF CLR DIR DTV ETC EXT HLN IMP LGS LOC MNR NOM PRD PRP PUT SBJ SEZ TMP TPC TTL UNF VOC
