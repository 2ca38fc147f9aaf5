version: 1
title: National Corpus of Polish
language: pl
source: >-
  Przepiórkowski's description of the NKJP tagset (2009).
layout: attributes
separator: ":"
slots:
  number:
    sg: [singular, Number=Sing]
    pl: [plural, Number=Plur]
  case:
    nom: [nominative, Case=Nom]
    gen: [genitive, Case=Gen]
    dat: [dative, Case=Dat]
    acc: [accusative, Case=Acc]
    inst: [instrumental, Case=Ins]
    loc: [locative, Case=Loc]
    voc: [vocative, Case=Voc]
  gender:
    m1: [masculine personal, Gender=Masc|Animacy=Hum]
    m2: [masculine animate, Gender=Masc|Animacy=Nhum]
    m3: [masculine inanimate, Gender=Masc|Animacy=Inan]
    f: [feminine, Gender=Fem]
    "n": [neuter, Gender=Neut]
  person:
    pri: [first, Person=1]
    sec: [second, Person=2]
    ter: [third, Person=3]
  degree:
    pos: [positive, Degree=Pos]
    com: [comparative, Degree=Cmp]
    sup: [superlative, Degree=Sup]
  aspect:
    imperf: [imperfective, Aspect=Imp]
    perf: [perfective, Aspect=Perf]
  polarity:
    aff: [affirmative, Polarity=Pos]
    neg: [negative, Polarity=Neg]
  accent:
    akc: [stressed, Variant=Long]
    nakc: [unstressed, Variant=Short]
  preposition:
    praep: [after a preposition, PrepCase=Pre]
    npraep: [not after a preposition, PrepCase=Npr]
  agreement:
    congr: agrees with its noun
    rec: governs its noun
  agglutination:
    agl: before a personal ending
    nagl: with no personal ending
  vocalicity:
    wok: with an added vowel
    nwok: with no added vowel
  stop:
    pun: takes a full stop
    npun: takes no full stop
templates:
  "subst:{number}:{case}:{gender}": [noun, pos=NOUN]
  "depr:{number}:{case}:{gender}": [depreciative form of a noun, pos=NOUN|Polite=Depr]
  "num:{number}:{case}:{gender}[:{agreement}]": [cardinal numeral, pos=NUM|NumType=Card]
  "numcol:{number}:{case}:{gender}[:{agreement}]": [collective numeral, pos=NUM|NumType=Sets]
  "adj:{number}:{case}:{gender}:{degree}": [adjective, pos=ADJ]
  "adv[:{degree}]": [adverb, pos=ADV]
  "ppron12:{number}:{case}:{gender}:{person}[:{accent}]": [pronoun of the first or second person, pos=PRON|PronType=Prs]
  "ppron3:{number}:{case}:{gender}:{person}[:{accent}][:{preposition}]": [pronoun of the third person, pos=PRON|PronType=Prs]
  "siebie:{case}": [reflexive pronoun, pos=PRON|PronType=Prs|Reflex=Yes]
  "fin:{number}:{person}:{aspect}": [present or simple future, pos=VERB|VerbForm=Fin|Mood=Ind]
  "bedzie:{number}:{person}:{aspect}": [future of być, pos=AUX|VerbForm=Fin|Mood=Ind|Tense=Fut]
  "aglt:{number}:{person}:{aspect}:{vocalicity}": [personal ending written apart, pos=AUX]
  "praet:{number}:{gender}:{aspect}[:{agglutination}]": [l-participle, pos=VERB|VerbForm=Fin|Tense=Past]
  "impt:{number}:{person}:{aspect}": [imperative, pos=VERB|VerbForm=Fin|Mood=Imp]
  "imps:{aspect}": [impersonal past, pos=VERB|VerbForm=Fin|Tense=Past|Person=0]
  "inf:{aspect}": [infinitive, pos=VERB|VerbForm=Inf]
  "pcon:{aspect}": [converb of simultaneous action, pos=VERB|VerbForm=Conv|Tense=Pres]
  "pant:{aspect}": [converb of earlier action, pos=VERB|VerbForm=Conv|Tense=Past]
  "ger:{number}:{case}:{gender}:{aspect}:{polarity}": [verbal noun, pos=NOUN|VerbForm=Vnoun]
  "pact:{number}:{case}:{gender}:{aspect}:{polarity}": [active participle, pos=ADJ|VerbForm=Part|Voice=Act]
  "ppas:{number}:{case}:{gender}:{aspect}:{polarity}": [passive participle, pos=ADJ|VerbForm=Part|Voice=Pass]
  "winien:{number}:{gender}:{aspect}": [verb like powinien, pos=VERB|VerbForm=Fin]
  "prep:{case}[:{vocalicity}]": [preposition, pos=ADP]
  "qub[:{vocalicity}]": [particle, pos=PART]
  "brev:{stop}": [abbreviation, pos=X|Abbr=Yes]
tags:
  adja: [first part of a compound adjective, pos=ADJ|Hyph=Yes]
  adjp: [adjective after po, pos=ADJ]
  adjc: [short predicative adjective, pos=ADJ|Variant=Short]
  pred: [uninflected predicate, pos=VERB]
  conj: [coordinating conjunction, pos=CCONJ]
  comp: [subordinating conjunction, pos=SCONJ]
  burk: [word found only in a fixed phrase, pos=X]
  interj: [interjection, pos=INTJ]
  interp: [punctuation, pos=PUNCT]
  xxx: [foreign material, pos=X|Foreign=Yes]
  ign: [form unknown to the analyser, pos=X]
