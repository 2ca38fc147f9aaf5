version: 1
title: CLAWS C7
language: en
source: >-
  UCREL's list of CLAWS7 tags, and Multext document MUL4 (1996), which adds LE, NC2 and two other
  spellings. NULL is what CLAWS gives to markup.
ditto: true
idioms: c7
aliases: {"$": GE, MC-MC: MCMC}
suffixes:
  "@": rare for this word
  "%": very rare for this word
tags:
  APPGE: [possessive determiner, pos=PRON|PronType=Prs|Poss=Yes]
  AT: [article of either number, pos=DET|PronType=Art]
  AT1: [singular article, pos=DET|PronType=Art|Number=Sing]
  BCL: [words that lead into a clause of purpose, pos=SCONJ]
  CC: [coordinating conjunction, pos=CCONJ]
  CCB: [but as a coordinator, pos=CCONJ]
  CS: [subordinating conjunction, pos=SCONJ]
  CSA: [as introducing a clause, pos=SCONJ]
  CSN: [than introducing a clause, pos=SCONJ]
  CST: [that introducing a clause, pos=SCONJ]
  CSW: [whether or if introducing a question, pos=SCONJ]
  DA: [determiner that follows an article, pos=ADJ]
  DA1: [singular determiner that follows an article, pos=ADJ|Number=Sing]
  DA2: [plural determiner that follows an article, pos=ADJ|Number=Plur]
  DAR: [comparative of quantity, pos=ADJ|Degree=Cmp]
  DAT: [superlative of quantity, pos=ADJ|Degree=Sup]
  DB: [determiner that precedes an article, pos=DET]
  DB2: [both as a determiner, pos=DET|Number=Plur]
  DD: [determiner of either number, pos=DET]
  DD1: [singular determiner, pos=DET|Number=Sing]
  DD2: [plural determiner, pos=DET|Number=Plur]
  DDQ: [which or what, "pos=PRON|PronType=Int,Rel"]
  DDQGE: [whose, "pos=PRON|PronType=Int,Rel|Poss=Yes"]
  DDQV: [whichever or whatever, "pos=PRON|PronType=Int,Rel"]
  EX: [existential there, pos=PRON]
  FO: [formula, pos=SYM]
  FU: [unclassified, pos=X]
  FW: [foreign word, pos=X|Foreign=Yes]
  GE: [genitive ending, pos=PART]
  IF: [for as a preposition, pos=ADP]
  II: [preposition, pos=ADP]
  IO: [of as a preposition, pos=ADP]
  IW: [with or without, pos=ADP]
  JJ: [positive adjective, pos=ADJ|Degree=Pos]
  JJR: [comparative adjective, pos=ADJ|Degree=Cmp]
  JJT: [superlative adjective, pos=ADJ|Degree=Sup]
  JK: [catenative adjective, pos=ADJ|Degree=Pos]
  LE: [word that announces a coordination, pos=CCONJ]
  MC: [cardinal number, pos=NUM|NumType=Card]
  MC1: [singular cardinal, pos=NUM|NumType=Card|Number=Sing]
  MC2: [plural cardinal, pos=NUM|NumType=Card|Number=Plur]
  MCGE: [cardinal in the genitive, pos=NUM|NumType=Card|Case=Gen]
  MCMC: [range of numbers, pos=NUM|NumType=Card]
  MD: [ordinal number, pos=ADJ|NumType=Ord]
  MF: [fraction, pos=NUM|NumType=Frac]
  NC2: [cited word in the plural, pos=NOUN|Number=Plur]
  ND1: [noun of direction, pos=NOUN|Number=Sing]
  NN: [common noun of either number, pos=NOUN]
  NN1: [singular common noun, pos=NOUN|Number=Sing]
  NN2: [plural common noun, pos=NOUN|Number=Plur]
  NNA: [title that follows a name, pos=PROPN]
  NNB: [title that precedes a name, pos=PROPN]
  NNL1: [singular locative noun in a name, pos=PROPN|Number=Sing]
  NNL2: [plural locative noun in a name, pos=PROPN|Number=Plur]
  NNO: [numeral noun, pos=NUM|NumType=Card]
  NNO2: [plural numeral noun, pos=NOUN|Number=Plur]
  NNT1: [singular noun of time, pos=NOUN|Number=Sing]
  NNT2: [plural noun of time, pos=NOUN|Number=Plur]
  NNU: [unit of measurement, pos=NOUN]
  NNU1: [singular unit of measurement, pos=NOUN|Number=Sing]
  NNU2: [plural unit of measurement, pos=NOUN|Number=Plur]
  NP: [proper noun of either number, pos=PROPN]
  NP1: [singular proper noun, pos=PROPN|Number=Sing]
  NP2: [plural proper noun, pos=PROPN|Number=Plur]
  NPD1: [weekday, pos=PROPN|Number=Sing]
  NPD2: [weekday in the plural, pos=PROPN|Number=Plur]
  NPM1: [month, pos=PROPN|Number=Sing]
  NPM2: [month in the plural, pos=PROPN|Number=Plur]
  PN: [indefinite pronoun of either number, pos=PRON|PronType=Ind]
  PN1: [singular indefinite pronoun, pos=PRON|PronType=Ind|Number=Sing]
  PNQO: [whom, "pos=PRON|PronType=Int,Rel|Case=Acc"]
  PNQS: [who, "pos=PRON|PronType=Int,Rel|Case=Nom"]
  PNQV: [whoever, "pos=PRON|PronType=Int,Rel"]
  PNX1: [oneself, pos=PRON|PronType=Prs|Reflex=Yes|Number=Sing]
  PPGE: [independent possessive, pos=PRON|PronType=Prs|Poss=Yes]
  PPH1: [it, pos=PRON|PronType=Prs|Person=3|Number=Sing|Gender=Neut]
  PPHO1: [him or her, pos=PRON|PronType=Prs|Person=3|Number=Sing|Case=Acc]
  PPHO2: [them, pos=PRON|PronType=Prs|Person=3|Number=Plur|Case=Acc]
  PPHS1: [he or she, pos=PRON|PronType=Prs|Person=3|Number=Sing|Case=Nom]
  PPHS2: [they, pos=PRON|PronType=Prs|Person=3|Number=Plur|Case=Nom]
  PPIO1: [me, pos=PRON|PronType=Prs|Person=1|Number=Sing|Case=Acc]
  PPIO2: [us, pos=PRON|PronType=Prs|Person=1|Number=Plur|Case=Acc]
  PPIS1: [I, pos=PRON|PronType=Prs|Person=1|Number=Sing|Case=Nom]
  PPIS2: [we, pos=PRON|PronType=Prs|Person=1|Number=Plur|Case=Nom]
  PPX1: [singular reflexive pronoun, pos=PRON|PronType=Prs|Reflex=Yes|Number=Sing]
  PPX2: [plural reflexive pronoun, pos=PRON|PronType=Prs|Reflex=Yes|Number=Plur]
  PPY: [you, pos=PRON|PronType=Prs|Person=2]
  RA: [adverb after a nominal head, pos=ADV]
  REX: [adverb that introduces an example or a paraphrase, pos=ADV]
  RG: [adverb of degree, pos=ADV]
  RGQ: [how as an adverb of degree, "pos=ADV|PronType=Int,Rel"]
  RGQV: [however as an adverb of degree, "pos=ADV|PronType=Int,Rel"]
  RGR: [comparative adverb of degree, pos=ADV|Degree=Cmp]
  RGT: [superlative adverb of degree, pos=ADV|Degree=Sup]
  RL: [locative adverb, pos=ADV]
  RP: [particle of a phrasal verb, pos=ADP]
  RPK: [catenative particle, pos=ADV]
  RR: [adverb, pos=ADV]
  RRQ: [wh-adverb, "pos=ADV|PronType=Int,Rel"]
  RRQV: [wh-adverb ending in -ever, "pos=ADV|PronType=Int,Rel"]
  RRR: [comparative adverb, pos=ADV|Degree=Cmp]
  RRT: [superlative adverb, pos=ADV|Degree=Sup]
  RT: [adverb of time that can act as a noun, pos=ADV]
  TO: [infinitive marker, pos=PART]
  UH: [interjection, pos=INTJ]
  VBDR: [were, pos=AUX|VerbForm=Fin|Tense=Past]
  VBDZ: [was, pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Past|Number=Sing]
  VBM: [am, pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=1|Number=Sing]
  VBR: [are, pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres]
  VB0: ["be: finite base form", pos=AUX|VerbForm=Fin]
  VBG: ["be: present participle or gerund", pos=AUX|VerbForm=Part|Tense=Pres]
  VBI: ["be: infinitive", pos=AUX|VerbForm=Inf]
  VBN: ["be: past participle", pos=AUX|VerbForm=Part|Tense=Past]
  VBZ: ["be: present with a third person singular subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  VD0: ["do: finite base form", pos=AUX|VerbForm=Fin]
  VDD: ["do: past tense", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Past]
  VDG: ["do: present participle or gerund", pos=VERB|VerbForm=Part|Tense=Pres]
  VDI: ["do: infinitive", pos=VERB|VerbForm=Inf]
  VDN: ["do: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VDZ: ["do: present with a third person singular subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  VH0: ["have: finite base form", pos=AUX|VerbForm=Fin]
  VHD: ["have: past tense", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Past]
  VHG: ["have: present participle or gerund", pos=AUX|VerbForm=Part|Tense=Pres]
  VHI: ["have: infinitive", pos=AUX|VerbForm=Inf]
  VHN: ["have: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VHZ: ["have: present with a third person singular subject", pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  VM: [modal auxiliary, pos=AUX|VerbForm=Fin]
  VMK: [catenative modal, pos=AUX|VerbForm=Fin]
  VV0: ["lexical verb: finite base form", pos=VERB|VerbForm=Fin]
  VVD: ["lexical verb: past tense", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Past]
  VVG: ["lexical verb: present participle or gerund", pos=VERB|VerbForm=Part|Tense=Pres]
  VVI: ["lexical verb: infinitive", pos=VERB|VerbForm=Inf]
  VVN: ["lexical verb: past participle", pos=VERB|VerbForm=Part|Tense=Past]
  VVZ: ["lexical verb: present with a third person singular subject", pos=VERB|VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing]
  VVGK: [catenative present participle, pos=VERB|VerbForm=Part|Tense=Pres]
  VVNK: [catenative past participle, pos=VERB|VerbForm=Part|Tense=Past]
  XX: [not, pos=PART|Polarity=Neg]
  ZZ1: [letter of the alphabet, pos=NOUN|Number=Sing]
  ZZ2: [letter of the alphabet in the plural, pos=NOUN|Number=Plur]
  "!": [exclamation mark, pos=PUNCT]
  '"': [quote, pos=PUNCT]
  "(": [left bracket, pos=PUNCT]
  ")": [right bracket, pos=PUNCT]
  "*": [asterisk, pos=PUNCT]
  ",": [comma, pos=PUNCT]
  "-": [dash, pos=PUNCT]
  ".": [full stop, pos=PUNCT]
  "...": [ellipsis, pos=PUNCT]
  ":": [colon, pos=PUNCT]
  ";": [semicolon, pos=PUNCT]
  "?": [question mark, pos=PUNCT]
  "-----": [marker of a new sentence, markup=yes]
  "NULL": [markup in the text, markup=yes]
closed:
  VB0: be
  VBI: be
  VBDR: were wert
  VBDZ: was wast
  VBM: am 'm m ai
  VBR: are 're re art ai
  VBG: being bein' bein
  VBN: been bin
  VBZ: is 's s ai i
  VD0: do d' du
  VDI: do
  VH0: have 've ve hast ai
  VHI: have 've ve of a
  VDD: did 'd d
  VDG: doing doin' doin
  VDN: done
  VDZ: does 's doe
  VHD: had 'd d
  VHG: having havin' havin
  VHN: had
  VHZ: has 's s hath ai
  CCB: but
  CSA: as
  CSN: than
  CST: that
  CSW: whether if
  EX: there
  IF: for
  IO: of o' o
  IW: with without wi'
  TO: to na ta t'
  XX: not n't nt n' 't
  GE: "'s ' s"
  PPH1: it 't t
  PPIS1: i
  PPIS2: we
  PPIO1: me
  PPIO2: us 's
  PPHS2: they
  DB2: both
  DDQGE: whose
rules:
  - forbid: [{tag: AT AT1}, {tag: VBZ VBR VBM VBDR VBDZ VM VHZ VDZ VVZ VVD}]
    message: an article just before a finite verb
  - forbid: [{tag: TO}, {tag: VBZ VBM VHZ VDZ VVZ VVD}]
    message: the infinitive marker just before a finite verb
  - forbid: [{edge: true}, {tag: GE}]
    message: a genitive ending starts the sentence
