version: 1
title: Prague tags to the three small Czech sets
source: >-
  The definitions of the sets. Hladká and Ribarov give no map, so the choices are ours. Of several
  targets, the first that the set has is taken.
from: pdt pdt-c
to: cs-47 cs-43 cs-34
rules:
  - {pattern: "(N|BN).*", lemma_pattern: '\p{Lu}.+', to: PROP}
  - {features: pos=NOUN|Abbr=Yes, to: [NOUN_INV, NOUN]}
  - {pattern: "(N|SN|Q).*", to: ["NOUN_{case}", NOUN_INV, NOUN]}
  - {pattern: "(A|[BS]A|S2).*", to: ["ADJ_{case}", ADJ]}
  - {pattern: "(A|[BS]A|S2).*", lacks: adjective without case}
  - {pattern: P7.*, to: P_SE}
  - {pattern: P.*, to: "PRON_{case}"}
  - {pattern: P.*, lacks: pronoun without case}
  - {pattern: "(C|Sl).*", to: ["NUM_{case}", NUM_INV]}
  - {pattern: Vf.*, to: VERB_INF}
  - {pattern: Vi.*, to: VERB_IMP}
  - {pattern: "V[em].*", to: VERB_TRA}
  - {pattern: "V[pqs].*", to: VERB_PAP}
  - {pattern: "V[Bt].*", to: VERB_PRI}
  - {pattern: Vc.*, lacks: conditional auxiliary}
  - {pattern: V.*, lacks: abbreviated verb}
  - {pattern: "(D|[BS]b).*", to: ADV}
  - {pattern: '(J|B\^).*', to: CONJ}
  - {pattern: R.*, to: PREP}
  - {pattern: I.*, to: INTJ}
  - {pattern: T.*, to: PTCL}
  - {pattern: "Z#.*", to: SENT}
  - {pattern: Z.*, form: ",", to: CM}
  - {pattern: Z.*, form_pattern: "[.?!]+", to: SENT}
  - {pattern: Z.*, to: PUNCT}
  - {lacks: unknown or foreign word}
