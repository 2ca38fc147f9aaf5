version: 1
title: Prague positional tags, classic
language: cs
source: >-
  Hana and Zeman's manual for the morphological annotation of the Prague Dependency Treebank. Tags are
  checked position by position, since corpora differ in the combinations that they use.
layout: positional
blank: "-"
slots:
  subclass.N:
    "N": ordinary
    ";": [abbreviated, Abbr=Yes]
  subclass.A:
    A: ordinary
    C: [short form, Variant=Short]
    G: [from a present transgressive, VerbForm=Part|Tense=Pres|Voice=Act]
    M: [from a past transgressive, VerbForm=Part|Tense=Past|Voice=Act]
    O: [found only as a predicate, Variant=Short]
    U: [possessive, Poss=Yes]
    "2": [before a hyphen, Hyph=Yes]
    ".": [abbreviated, Abbr=Yes]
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
    "5": ["personal, after a preposition", PronType=Prs|PrepCase=Pre]
    "9": [jenž after a preposition, PronType=Rel|PrepCase=Pre]
    E: [což, PronType=Rel]
    J: [jenž, PronType=Rel]
    K: [kdo, "PronType=Int,Rel"]
    Q: [co, "PronType=Int,Rel"]
    W: [negative, PronType=Neg]
    "Y": [co fused with a preposition, "PronType=Int,Rel"]
    Z: [indefinite, PronType=Ind]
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
    "3": [abbreviated, Abbr=Yes]
    h: [jedny, pos=ADJ|NumType=Sets]
    z: [kolikátý, "pos=DET|NumType=Ord|PronType=Int,Rel"]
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
    "~": [abbreviated, Abbr=Yes]
  subclass.D:
    b: without degrees
    g: with degrees
    "!": [abbreviated, Abbr=Yes]
  subclass.R:
    R: [plain, AdpType=Prep]
    V: [with an added vowel, AdpType=Voc]
    F: [part of a compound, AdpType=Comprep]
  subclass.J:
    "^": coordinating
    ",": [subordinating, pos=SCONJ]
    "*": arithmetical
  subclass.T:
    T: ordinary
  subclass.I:
    I: ordinary
  subclass.Z:
    ":": mark
    "#": sentence boundary
  subclass.X:
    "@": form not recognised
    X: form known but not tagged
    x: [abbreviation, Abbr=Yes]
  gender:
    M: [masculine animate, Gender=Masc|Animacy=Anim]
    I: [masculine inanimate, Gender=Masc|Animacy=Inan]
    F: [feminine, Gender=Fem]
    "N": [neuter, Gender=Neut]
    "Y": [masculine, Gender=Masc]
    H: [feminine or neuter, "Gender=Fem,Neut"]
    T: [masculine inanimate or feminine, "Gender=Fem,Masc|Animacy=Inan"]
    Z: [not feminine, "Gender=Masc,Neut"]
    Q: [feminine singular or neuter plural, "Gender=Fem,Neut"]
    X: any
  number:
    S: [singular, Number=Sing]
    P: [plural, Number=Plur]
    D: [dual, Number=Dual]
    W: ["singular if feminine, plural if neuter", "Number=Plur,Sing"]
    X: any
  case:
    "1": [nominative, Case=Nom]
    "2": [genitive, Case=Gen]
    "3": [dative, Case=Dat]
    "4": [accusative, Case=Acc]
    "5": [vocative, Case=Voc]
    "6": [locative, Case=Loc]
    "7": [instrumental, Case=Ins]
    X: any
  owner_gender:
    M: [masculine animate, "Gender[psor]=Masc|owner=M"]
    I: [masculine inanimate, "Gender[psor]=Masc|owner=I"]
    F: [feminine, "Gender[psor]=Fem"]
    "N": [neuter, "Gender[psor]=Neut"]
    "Y": [masculine, "Gender[psor]=Masc"]
    Z: [not feminine, "Gender[psor]=Masc,Neut"]
    X: any
  owner_number:
    S: [singular, "Number[psor]=Sing"]
    P: [plural, "Number[psor]=Plur"]
    X: any
  person:
    "1": [first, Person=1]
    "2": [second, Person=2]
    "3": [third, Person=3]
    X: any
  tense:
    P: [present, Tense=Pres]
    R: [past, Tense=Past]
    F: [future, Tense=Fut]
    H: [past or present, "Tense=Past,Pres"]
    X: any
  degree:
    "1": [positive, Degree=Pos]
    "2": [comparative, Degree=Cmp]
    "3": [superlative, Degree=Sup]
  polarity:
    A: [affirmative, Polarity=Pos]
    "N": [negative, Polarity=Neg]
  voice:
    A: [active, Voice=Act]
    P: [passive, Voice=Pass]
  aspect:
    I: [imperfective, Aspect=Imp]
  variant:
    "1": equal to the basic form
    "2": [archaic, Style=Arch]
    "3": [archaic, Style=Arch]
    "4": [archaic, Style=Arch]
    "5": [colloquial, Style=Coll]
    "6": [colloquial, Style=Coll]
    "7": [colloquial, Style=Coll]
    "8": [abbreviation, Abbr=Yes]
    "9": special
templates:
  "N{subclass.N}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [noun, pos=NOUN]
  "A{subclass.A}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [adjective, pos=ADJ]
  "P{subclass.P}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [pronoun, pos=PRON]
  "C{subclass.C}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [numeral, pos=NUM]
  "V{subclass.V}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [verb, pos=VERB]
  "D{subclass.D}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [adverb, pos=ADV]
  "R{subclass.R}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [preposition, pos=ADP]
  "J{subclass.J}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [conjunction, pos=CCONJ]
  "T{subclass.T}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [particle, pos=PART]
  "I{subclass.I}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [interjection, pos=INTJ]
  "Z{subclass.Z}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [punctuation, pos=PUNCT]
  "X{subclass.X}{gender}{number}{case}{owner_gender}{owner_number}{person}{tense}{degree}{polarity}{voice}{aspect}-{variant}": [unknown, pos=X]
