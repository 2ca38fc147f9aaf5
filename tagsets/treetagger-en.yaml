version: 1
title: TreeTagger for English
language: en
source: >-
  The tags of TreeTagger's English parameter files: Penn's, with be, have and (in some files) do set
  apart. GW and HYPH come from the GUM corpus.
aliases: {-LRB-: "(", -RRB-: ")", '"': "''"}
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
  NP: [singular proper noun, pos=PROPN|Number=Sing]
  NPS: [plural proper noun, pos=PROPN|Number=Plur]
  PDT: [determiner that precedes another, pos=DET]
  POS: [genitive ending, pos=PART]
  PP: [personal pronoun, pos=PRON|PronType=Prs]
  PP$: [possessive determiner, pos=PRON|PronType=Prs|Poss=Yes]
  RB: [adverb, pos=ADV]
  RBR: [comparative adverb, pos=ADV|Degree=Cmp]
  RBS: [superlative adverb, pos=ADV|Degree=Sup]
  RP: [particle of a phrasal verb, pos=ADP]
  SYM: [symbol, pos=SYM]
  TO: [to, pos=PART]
  UH: [interjection, pos=INTJ]
  IN/that: [that introducing a clause, pos=SCONJ]
  VB: ["be: base form", pos=AUX]
  VBD: ["be: past tense", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Past]
  VBG: ["be: present participle or gerund", pos=AUX|VerbForm=Part|Tense=Pres]
  VBN: ["be: past participle", pos=AUX|VerbForm=Part|Tense=Past]
  VBP: ["be: present with any other subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres]
  VBZ: ["be: present with a third person singular subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  VD: ["do: base form", pos=VERB]
  VDD: ["do: past tense", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Past]
  VDG: ["do: present participle or gerund", pos=VERB|VerbForm=Part|Tense=Pres]
  VDN: ["do: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VDP: ["do: present with any other subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres]
  VDZ: ["do: present with a third person singular subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  VH: ["have: base form", pos=VERB]
  VHD: ["have: past tense", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Past]
  VHG: ["have: present participle or gerund", pos=VERB|VerbForm=Part|Tense=Pres]
  VHN: ["have: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VHP: ["have: present with any other subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres]
  VHZ: ["have: present with a third person singular subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  VV: ["lexical verb: base form", pos=VERB]
  VVD: ["lexical verb: past tense", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Past]
  VVG: ["lexical verb: present participle or gerund", pos=VERB|VerbForm=Part|Tense=Pres]
  VVN: ["lexical verb: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VVP: ["lexical verb: present with any other subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres]
  VVZ: ["lexical verb: present with a third person singular subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  WDT: [wh-determiner, "pos=PRON|PronType=Int,Rel"]
  WP: [wh-pronoun, "pos=PRON|PronType=Int,Rel"]
  WP$: [whose, "pos=PRON|PronType=Int,Rel|Poss=Yes"]
  WRB: [wh-adverb, "pos=ADV|PronType=Int,Rel"]
  "#": [pound sign, pos=SYM]
  $: [currency symbol, pos=SYM]
  SENT: [final punctuation, pos=PUNCT]
  ",": [comma, pos=PUNCT]
  ":": [other punctuation within a sentence, pos=PUNCT]
  "(": [left bracket, pos=PUNCT]
  ")": [right bracket, pos=PUNCT]
  "``": [left quote, pos=PUNCT]
  "''": [right quote, pos=PUNCT]
  GW: [part of a word that was wrongly split, pos=X]
  HYPH: [hyphen within a compound, pos=PUNCT]
closed_severity: warning
closed:
  EX: there
  TO: to na ta a
  POS: "'s ' s"
  WP$: whose
  MD: can ca could may might must shall sha should will wo would 'll 'd ll d ought need dare shalt cannot
  VBZ: is 's s ai
  VBD: was were
  VBG: being
  VBN: been
  VHZ: has 's s ai
