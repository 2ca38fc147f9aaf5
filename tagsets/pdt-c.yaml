version: 1
title: Prague positional tags of PDT-C
language: cs
source: >-
  The morphological manual of the Prague Dependency Treebank - Consolidated (2020). Several subclasses
  and variant 8 mean something else than in the classic tags.
layout: positional
blank: "-"
slots_of: pdt
slots:
  subclass.N:
    "N": ordinary
  subclass.A:
    A: ordinary
    C: [short form, Variant=Short]
    G: [from a present transgressive, VerbForm=Part|Tense=Pres|Voice=Act]
    M: [from a past transgressive, VerbForm=Part|Tense=Past|Voice=Act]
    O: [found only as a predicate, Variant=Short]
    U: [possessive, Poss=Yes]
  subclass.P:
    "0": ["personal, fused with a preposition", PronType=Prs]
    "1": [relative possessive, pos=DET|PronType=Rel|Poss=Yes]
    "4": ["interrogative or relative, with gender", "pos=DET|PronType=Int,Rel"]
    "6": ["reflexive, long", PronType=Prs|Reflex=Yes]
    "7": ["reflexive, clitic", PronType=Prs|Reflex=Yes|Variant=Short]
    "8": [reflexive possessive, pos=DET|PronType=Prs|Reflex=Yes|Poss=Yes]
    D: [demonstrative, pos=DET|PronType=Dem]
    H: ["personal, clitic", PronType=Prs|Variant=Short]
    L: [total, pos=DET|PronType=Tot]
    P: [personal, PronType=Prs]
    S: [possessive, pos=DET|PronType=Prs|Poss=Yes]
    "5": ["third person, clitic", PronType=Prs|Variant=Short]
    "9": [possessive of the third person, pos=DET|PronType=Prs|Poss=Yes]
    E: ["personal, third person", PronType=Prs]
    K: ["indefinite, without gender", PronType=Ind]
    Q: [kdo or co, "PronType=Int,Rel"]
    W: ["negative, with gender", pos=DET|PronType=Neg]
    "Y": ["negative, without gender", PronType=Neg]
    Z: ["indefinite, with gender", pos=DET|PronType=Ind]
  subclass.C:
    "=": [digits, NumType=Card|NumForm=Digit]
    "}": [Roman, NumType=Card|NumForm=Roman]
    "?": [kolik, "pos=DET|NumType=Card|PronType=Int,Rel"]
    a: [indefinite cardinal, pos=DET|NumType=Card|PronType=Ind]
    d: ["of kinds, like an adjective", pos=ADJ|NumType=Sets]
    j: ["of kinds, like a noun", NumType=Sets]
    k: [ordinal ending written apart, pos=ADJ|NumType=Ord]
    l: [cardinal up to four, NumType=Card]
    "n": [cardinal from five, NumType=Card]
    o: [indefinite multiplicative, pos=ADV|NumType=Mult|PronType=Ind]
    r: [ordinal, pos=ADJ|NumType=Ord]
    u: [kolikrát, "pos=ADV|NumType=Mult|PronType=Int,Rel"]
    v: [multiplicative, pos=ADV|NumType=Mult]
    w: ["indefinite, like an adjective", pos=DET|PronType=Ind]
    "y": [fraction, NumType=Frac]
    h: ["indefinite, of kinds", pos=DET|NumType=Sets|PronType=Ind]
    z: ["cardinal, like a noun", NumType=Card]
  subclass.V:
    B: [present or future, VerbForm=Fin|Mood=Ind]
    c: [conditional auxiliary, pos=AUX|VerbForm=Fin|Mood=Cnd]
    e: [present transgressive, VerbForm=Conv|Tense=Pres|Voice=Act]
    f: [infinitive, VerbForm=Inf]
    i: [imperative, VerbForm=Fin|Mood=Imp]
    m: [past transgressive, VerbForm=Conv|Tense=Past|Voice=Act]
    p: [past participle, VerbForm=Part]
    q: [past participle with -ť, VerbForm=Part]
    s: [passive participle, pos=ADJ|VerbForm=Part|Variant=Short]
    t: [present or future with -ť, VerbForm=Fin|Mood=Ind]
  subclass.D:
    b: without degrees
    g: with degrees
  subclass.X:
    "@": form not recognised
    X: form known but not tagged
  subclass.B:
    "N": [of a noun phrase, pos=NOUN]
    A: [of an adjective phrase, pos=ADJ]
    b: [of an adverb phrase, pos=ADV]
    "^": [of a conjunction, pos=CCONJ]
  subclass.F:
    "%": ordinary
  subclass.Q:
    "3": ordinary
  subclass.S:
    "2": [before a hyphen, pos=ADJ|Hyph=Yes]
    A: ["final, like an adjective", pos=ADJ]
    "N": ["final, like a noun", pos=NOUN]
    b: ["final, like an adverb", pos=ADV]
    l: ["final, like a numeral", pos=NUM]
  aspect:
    P: [perfective, Aspect=Perf]
    I: [imperfective, Aspect=Imp]
    B: either
  fused:
    c: bych
    s: "-s or bys"
    m: bychom
    e: byste
    z: za
    "n": na
    o: o
    v: ve
    d: do
    p: pro
  variant:
    "1": standard
    "2": standard
    "3": standard
    "4": standard
    "5": not standard
    "6": not standard
    "7": not standard
    "8": not standard
    "9": not standard
    a: [abbreviation, Abbr=Yes]
    b: [abbreviation, Abbr=Yes]
    c: [abbreviation, Abbr=Yes]
templates:
  "N{subclass.N}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [noun, pos=NOUN]
  "A{subclass.A}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [adjective, pos=ADJ]
  "P{subclass.P}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [pronoun, pos=PRON]
  "C{subclass.C}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [numeral, pos=NUM]
  "V{subclass.V=e,f,i,m,p,q,s,t}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect!}{fused}{variant}": [verb, pos=VERB]
  "V{subclass.V=B,c}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [verb, pos=VERB]
  "D{subclass.D}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [adverb, pos=ADV]
  "R{subclass.R}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [preposition, pos=ADP]
  "J{subclass.J}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [conjunction, pos=CCONJ]
  "T{subclass.T}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [particle, pos=PART]
  "I{subclass.I}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [interjection, pos=INTJ]
  "Z{subclass.Z}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [punctuation, pos=PUNCT]
  "X{subclass.X}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [unknown, pos=X]
  "B{subclass.B}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [abbreviation, pos=X|Abbr=Yes]
  "F{subclass.F}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [foreign word, pos=X|Foreign=Yes]
  "Q{subclass.Q}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [letter, pos=NOUN]
  "S{subclass.S}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}{fused}{variant}": [segment of a word, pos=X]
