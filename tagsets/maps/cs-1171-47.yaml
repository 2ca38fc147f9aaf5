version: 1
title: Czech 1171 to the three small sets
source: >-
  The definitions of the sets; the choices are ours. Names, commas and numbers in digits are told by the
  word. Nothing gives CLIT or DATE.
from: cs-1171
to: cs-47 cs-43 cs-34
rules:
  - {pattern: N.*, lemma_pattern: '\p{Lu}.+', to: PROP}
  - {pattern: N.*, to: ["NOUN_{case}", NOUN_INV, NOUN]}
  - {pattern: A.*, to: ["ADJ_{case}", ADJ]}
  - {pattern: A.*, lacks: adjective without case}
  - {pattern: PE.*, to: P_SE}
  - {pattern: P.*, to: "PRON_{case}"}
  - {pattern: P.*, lacks: pronoun without case}
  - {pattern: C.*, form_pattern: '\d[\d.,]*', to: NUM_INV}
  - {pattern: C.*, to: ["NUM_{case}", NUM_INV]}
  - {pattern: VT.*, to: VERB_INF}
  - {pattern: VW.*, to: VERB_TRA}
  - {features: Mood=Imp, to: VERB_IMP}
  - {features: Tense=Past, to: VERB_PAP}
  - {features: Voice=Pass, to: VERB_PAP}
  - {pattern: V.*, to: VERB_PRI}
  - {pattern: O.*, to: ADV}
  - {pattern: R.*, to: PREP}
  - {tag: T_IP, form: ",", to: CM}
  - {tag: T_IP, form_pattern: "[.?!]+", to: SENT}
  - {tag: X, lacks: unknown word}
table:
  SS: CONJ
  SP: CONJ
  F: INTJ
  K: PTCL
  T_SB: SENT
  T_IP: PUNCT
