version: 1
title: Brown Corpus
language: en
source: >-
  Francis and Kučera's manual of the Brown Corpus. NIL, which marks a word left untagged, is not a tag.
ignore_case: true
fused: "+"
prefixes:
  FW-: [foreign word, Foreign=Yes]
suffixes:
  -TL: [in a title, title=yes]
  -HL: in a headline
  -NC: cited rather than used
endings:
  "*":
    gloss: with a fused negation
    features: Polarity=Neg
    after: BE BED BEDZ BEM BER BEZ DO DOD DOZ HV HVD HVZ MD
  "$":
    gloss: genitive
    features: Case=Gen
    after: AP CD DT JJ NN NNS NP NPS NR NRS PN RB
tags:
  ABL: [qualifier before an article, pos=DET]
  ABN: [quantifier before an article, pos=DET]
  ABX: [both, pos=DET]
  AP: [determiner that follows an article, pos=ADJ]
  AT: [article, pos=DET|PronType=Art]
  BED: [were, pos=AUX|VerbForm=Fin|Tense=Past]
  BEDZ: [was, pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Past|Number=Sing]
  BEM: [am, pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=1|Number=Sing]
  BER: [are, pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres]
  BE: ["be: base form", pos=AUX]
  BEG: ["be: present participle or gerund", pos=AUX|VerbForm=Part|Tense=Pres]
  BEN: ["be: past participle", pos=AUX|VerbForm=Part|Tense=Past]
  BEZ: ["be: present with a third person singular subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  CC: [coordinating conjunction, pos=CCONJ]
  CD: [cardinal number, pos=NUM|NumType=Card]
  CS: [subordinating conjunction, pos=SCONJ]
  DO: ["do: base form", pos=AUX]
  DOD: ["do: past tense", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Past]
  DOZ: ["do: present with a third person singular subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  DT: [singular determiner, pos=DET|Number=Sing]
  DTI: [determiner of either number, pos=DET]
  DTS: [plural determiner, pos=DET|Number=Plur]
  DTX: [either or neither, pos=DET]
  EX: [existential there, pos=PRON]
  HV: ["have: base form", pos=AUX]
  HVD: ["have: past tense", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Past]
  HVG: ["have: present participle or gerund", pos=AUX|VerbForm=Part|Tense=Pres]
  HVN: ["have: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  HVZ: ["have: present with a third person singular subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  IN: [preposition, pos=ADP]
  JJ: [positive adjective, pos=ADJ|Degree=Pos]
  JJR: [comparative adjective, pos=ADJ|Degree=Cmp]
  JJS: [adjective with a superlative meaning, pos=ADJ|Degree=Pos]
  JJT: [superlative adjective, pos=ADJ|Degree=Sup]
  MD: [modal auxiliary, pos=AUX|VerbForm=Fin]
  NN: [singular or mass noun, pos=NOUN|Number=Sing]
  NNS: [plural common noun, pos=NOUN|Number=Plur]
  NP: [singular proper noun, pos=PROPN|Number=Sing]
  NPS: [plural proper noun, pos=PROPN|Number=Plur]
  NR: [adverbial noun, pos=NOUN|Number=Sing]
  NRS: [plural adverbial noun, pos=NOUN|Number=Plur]
  OD: [ordinal number, pos=ADJ|NumType=Ord]
  PN: [indefinite pronoun, pos=PRON|PronType=Ind]
  PP: [personal pronoun within a fused word, pos=PRON|PronType=Prs]
  PP$: [possessive determiner, pos=PRON|PronType=Prs|Poss=Yes]
  PP$$: [independent possessive, pos=PRON|PronType=Prs|Poss=Yes]
  PPL: [singular reflexive pronoun, pos=PRON|PronType=Prs|Reflex=Yes|Number=Sing]
  PPLS: [plural reflexive pronoun, pos=PRON|PronType=Prs|Reflex=Yes|Number=Plur]
  PPO: [personal pronoun as object, pos=PRON|PronType=Prs|Case=Acc]
  PPS: [third person singular pronoun as subject, pos=PRON|PronType=Prs|Person=3|Number=Sing|Case=Nom]
  PPSS: [any other personal pronoun as subject, pos=PRON|PronType=Prs|Case=Nom]
  QL: [adverb of degree, pos=ADV]
  QLP: [adverb of degree after its head, pos=ADV]
  RB: [adverb, pos=ADV]
  RBR: [comparative adverb, pos=ADV|Degree=Cmp]
  RBT: [superlative adverb, pos=ADV|Degree=Sup]
  RN: [nominal adverb, pos=ADV]
  RP: [particle of a phrasal verb, pos=ADP]
  TO: [infinitive marker, pos=PART]
  UH: [interjection, pos=INTJ]
  VB: ["lexical verb: base form", pos=VERB]
  VBD: ["lexical verb: past tense", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Past]
  VBG: ["lexical verb: present participle or gerund", pos=VERB|VerbForm=Part|Tense=Pres]
  VBN: ["lexical verb: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VBZ: ["lexical verb: present with a third person singular subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  WDT: [wh-determiner, "pos=PRON|PronType=Int,Rel"]
  WP$: [whose, "pos=PRON|PronType=Int,Rel|Poss=Yes"]
  WPO: [wh-pronoun as object, "pos=PRON|PronType=Int,Rel|Case=Acc"]
  WPS: [wh-pronoun as subject, "pos=PRON|PronType=Int,Rel|Case=Nom"]
  WQL: [wh-adverb of degree, "pos=ADV|PronType=Int,Rel"]
  WRB: [wh-adverb, "pos=ADV|PronType=Int,Rel"]
  "*": [not, pos=PART|Polarity=Neg]
  ".": [final punctuation or semicolon, pos=PUNCT]
  ",": [comma, pos=PUNCT]
  ":": [colon, pos=PUNCT]
  "--": [dash, pos=PUNCT]
  "(": [left bracket, pos=PUNCT]
  ")": [right bracket, pos=PUNCT]
  "``": [left quote, pos=PUNCT]
  "''": [right quote, pos=PUNCT]
  "'": [single quote, pos=PUNCT]
closed_severity: warning
closed:
  BE: be
  BED: were
  BEDZ: was
  BEG: being bein'
  BEM: am
  BEN: been
  BER: are art
  BEZ: is
  DO: do
  DOD: did
  DOZ: does
  HV: have
  HVD: had
  HVG: having havin'
  HVN: had
  HVZ: has hath
  EX: there
  TO: to t'
  ABX: both
