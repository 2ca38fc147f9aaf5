version: 1
title: Multext corpus tags for French
language: fr
source: >-
  Multext document MUL4 (1996). A corrected tag is written RIGHT-WRONG, and question marks flag faulty
  text.
correction: "-"
prefixes:
  "???": the text is faulty here
  "??": the text is faulty here
  "?": the text is faulty here
suffixes:
  "???": the text is faulty here
  "??": the text is faulty here
  "?": the text is faulty here
slots:
  gender:
    M: [masculine, Gender=Masc]
    F: [feminine, Gender=Fem]
  number:
    S: [singular, Number=Sing]
    P: [plural, Number=Plur]
  person:
    "1": [first singular, Person=1|Number=Sing]
    "2": [second singular, Person=2|Number=Sing]
    "3": [third singular, Person=3|Number=Sing]
    "4": [first plural, Person=1|Number=Plur]
    "5": [second plural, Person=2|Number=Plur]
    "6": [third plural, Person=3|Number=Plur]
templates:
  "SUBS{gender}{number}": [common noun, pos=NOUN]
  "ADJE{gender}{number}": [adjective, pos=ADJ]
  "ADJI{gender}{number}": [indefinite adjective, pos=ADJ|PronType=Ind]
  "PPAS{gender}{number}": [past participle, pos=VERB|VerbForm=Part|Tense=Past]
  "DETR{gender}{number}": [determiner, pos=DET]
  "DINT{gender}{number}": [indefinite determiner, pos=DET]
  "PDET{gender}{number}": [demonstrative pronoun, pos=PRON|PronType=Dem]
  "PIND{gender}{number}": [indefinite pronoun, pos=PRON|PronType=Ind]
  "PINT{gender}{number}": [interrogative pronoun, pos=PRON|PronType=Int]
  "PPOB{gender}{number}": [personal pronoun as object, pos=PRON|PronType=Prs]
  "PS{gender}{number}": [possessive pronoun, pos=PRON|PronType=Prs|Poss=Yes]
  "PREF{gender}{number}": [reflexive pronoun, pos=PRON|PronType=Prs|Reflex=Yes]
  "PREL{gender}{number}": [relative pronoun, pos=PRON|PronType=Rel]
  "PPER{person=1,2,4,5}": [personal pronoun, pos=PRON|PronType=Prs]
  "PPER{person=3,6}{gender}": [personal pronoun, pos=PRON|PronType=Prs]
  "AUXA{person}": [finite auxiliary avoir, pos=AUX|VerbForm=Fin]
  "AUXE{person}": [finite auxiliary être, pos=AUX|VerbForm=Fin]
  "VERB{person}": [finite lexical verb, pos=VERB|VerbForm=Fin]
tags:
  AUXA: [infinitive of the auxiliary avoir, pos=AUX|VerbForm=Inf]
  AUXE: [infinitive of the auxiliary être, pos=AUX|VerbForm=Inf]
  VINF: [infinitive of a lexical verb, pos=VERB|VerbForm=Inf]
  PPRE: [present participle, pos=VERB|VerbForm=Part|Tense=Pres]
  CCOO: [coordinating conjunction, pos=CCONJ]
  CSUB: [subordinating conjunction, pos=SCONJ]
  CHIF: [number, pos=NUM|NumType=Card]
  ADVE: [adverb, pos=ADV]
  NE: [ne, pos=ADV|Polarity=Neg]
  PAS: [second word of a negation, pos=ADV|Polarity=Neg]
  PREP: [preposition, pos=ADP]
  PAU: [au, pos=ADP]
  PAUX: [aux, pos=ADP]
  PDEA: [de or à, pos=ADP]
  PDES: [des, pos=ADP]
  PREPMS: ["de, probably with a masculine article in it", pos=ADP]
  NPRO: [proper noun, pos=PROPN]
  X: [word that fits no class, pos=X]
  AAAA: [strong punctuation, pos=PUNCT]
  YAAA: [weak punctuation, pos=PUNCT]
