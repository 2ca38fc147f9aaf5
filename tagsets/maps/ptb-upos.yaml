version: 1
title: Penn to UPOS
source: >-
  The Universal Dependencies guidelines for English.
from: ptb
to: upos
rules:
  # Be is an auxiliary or a copula, except where it says that something exists.
  - {tag: &verb VB VBD VBG VBN VBP VBZ, word: &be "be am is are was were been being 'm 're 's ’m ’re ’s m re s r ai",
     before: [{tag: EX}, {tag: RB MD VBZ VBP VBD TO, repeat: 0-3}], not: {form: "has have had"}, to: VERB}
  - {tag: *verb, word: *be, after: [{tag: RB, repeat: 0-1}, {tag: EX}], to: VERB}
  - {tag: *verb, word: *be, to: AUX}

  # Have, do and get are auxiliaries before the verb that they help.
  - {tag: *verb, word: &have "have has had having 've 'd ’ve ’d ve",
     after: [&adverbs {tag: "RB RBR , -LRB- -RRB- `` UH", repeat: 0-4}, {tag: VBN VBD}], to: AUX}
  - {tag: VBD VBP VBZ, word: *have, after: [{tag: RB, repeat: 0-1}, {tag: PRP EX}, *adverbs, {tag: VBN}],
     not: {form: had}, to: AUX}
  - {tag: VBD VBP VBZ, word: *have, after: [{form: "not n't n’t nt"}], to: AUX}
  - {tag: VBD VBP VBZ, word: *have, after: [{form: all both}, *adverbs, {tag: VBN}], to: AUX}
  - {tag: VBP VBZ, word: *have, before: [{edge: true}], after: [{tag: DT NN NNS NNP JJ, repeat: 1-4}, *adverbs, {tag: VBN}], to: AUX}
  - {tag: VB VBD VBP VBZ, word: &do do does did, after: [{form: "not n't n’t nt"}], to: AUX}
  - {tag: VB VBD VBP VBZ, word: *do, after: [*adverbs, {tag: VB}], to: AUX}
  - {tag: VBD VBP VBZ, word: *do,
     after: [{tag: PRP PRP$ DT NN NNS NNP NNPS JJ CD POS RB, repeat: 1-6}, {tag: VB}], to: AUX}
  - {tag: *verb, word: get gets got getting gotten, after: [{tag: VBN}], to: AUX}

  # IN is a conjunction where a clause follows.
  - {tag: IN, form: because, after: [{form: of}], to: ADP}
  - {tag: IN, form: "that if because while whilst although though whether unless whereas once so cause cuz lest", to: SCONJ}
  - {tag: IN, after: [{tag: RB, repeat: 0-2}, {tag: VBG}], to: SCONJ}
  - {tag: IN, after: [{form: &subject i he she we they}], to: SCONJ}
  - {tag: IN, form: as, after: [{form: if though}], to: SCONJ}
  - {tag: IN, form: as than, after: [{tag: VBN VBD VBZ VBP MD}], to: SCONJ}
  - {tag: IN, form: &temporal as since after before until till like than except,
     after: [{tag: PRP EX}, {tag: RB, repeat: 0-2}, &finite {tag: VBD VBP VBZ MD}], to: SCONJ}
  - {tag: IN, form: as since after before until till,
     after: [&nominal {tag: DT PRP$ JJ NN NNS NNP NNPS POS CD, repeat: 1-5}, {tag: RB, repeat: 0-1}, *finite], to: SCONJ}
  - {tag: IN, form: for, after: [{tag: PRP EX}, {tag: TO}], to: SCONJ}
  - {tag: IN, form: for, before: [{tag: JJ JJR}], after: [*nominal, {tag: TO}], to: SCONJ}
  - {tag: IN, after: [{form: how why whether where when}], to: SCONJ}
  - {tag: IN, form_pattern: "[-–/]", to: SYM}

  # The original Penn tags give TO to the preposition too.
  - {tag: TO, after: [{tag: DT PRP PRP$ NN NNS NNP NNPS CD JJ JJR JJS WDT WP $}], to: ADP}

  - {tag: RB, form: "not n't n’t nt", to: PART, add: Polarity=Neg}
  - {tag: NN, to: PRON, add: PronType=Ind, form: anybody anyone anything everybody everyone everything nobody
     none nothing somebody someone something}
  - {tag: NN, form: "% # $ & + =", to: SYM}
  - {tag: DT, form: &pointing this that these those, after: [{tag: RB, repeat: 0-1}, {tag: "JJ JJR JJS NN NNS NNP NNPS CD `` $ VBG VBN"}],
     to: DET, add: PronType=Dem}
  - {tag: DT, form: *pointing, to: PRON, add: PronType=Dem}
  - {tag: DT, form: the, to: DET, add: Definite=Def|PronType=Art}
  - {tag: DT, form: a an, to: DET, add: Definite=Ind|PronType=Art}
  - {tag: WDT, form: what whatever whichever, after: [{tag: JJ NN NNS}], to: DET}
  - {tag: WDT, form: which, after: [{tag: NN}], to: DET}
  - {tag: NFP, form_pattern: "[:;=8]['^o-]?[()DPp/|\\]\\[oO*]+|[()]-?[:;=]|<3+|\\^_*\\^", to: SYM}
  - {tag: FW, form: etc etc., to: NOUN}
  - {tag: FW, form: e.g. i.e. eg ie, to: ADV}

  # An adjective in a name is still an adjective.
  - {tag: NNP, to: ADJ, after: [{tag: NNP NNPS}], form: new united national international federal central general
     northern southern eastern western middle supreme great high holy royal social public foreign american
     european islamic democratic}
  - {to: "{pos}"}
