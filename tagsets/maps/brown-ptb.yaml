version: 1
title: Brown to Penn
source: >-
  The two tagging manuals. Penn splits off the genitive ending and n't, which a map cannot do: the word
  gets the tag of its first part.
from: brown
to: ptb
rules:
  - {features: Foreign=Yes, to: FW}
  - {tag: IN, form: to, to: TO}
  - {tag: ".", form: ";", to: ":"}
  - {tag: AP, form: more less fewer, to: JJR}
  - {tag: AP, form: most least fewest, to: JJS}
  - {tag: WDT, form: what, to: WP}
  - {tag: WPS WPO, form: that, to: WDT}
  - {tag: NR, form: monday tuesday wednesday thursday friday saturday sunday, to: NNP}
  - {tag: NN JJ, features: title=yes, to: NNP}
  - {tag: NNS, features: title=yes, to: NNPS}
table:
  ABL: PDT
  ABN: PDT
  ABX: DT
  AT: DT
  DT: DT
  DTI: DT
  DTS: DT
  DTX: DT
  AP: JJ
  JJ: JJ
  JJS: JJ
  OD: JJ
  BE: VB
  DO: VB
  HV: VB
  VB: VB
  BED: VBD
  BEDZ: VBD
  DOD: VBD
  HVD: VBD
  VBD: VBD
  BEG: VBG
  HVG: VBG
  VBG: VBG
  BEM: VBP
  BER: VBP
  BEN: VBN
  HVN: VBN
  VBN: VBN
  BEZ: VBZ
  DOZ: VBZ
  HVZ: VBZ
  VBZ: VBZ
  CC: CC
  CD: CD
  CS: IN
  IN: IN
  EX: EX
  JJR: JJR
  JJT: JJS
  MD: MD
  NN: NN
  NR: NN
  PN: NN
  NNS: NNS
  NRS: NNS
  NP: NNP
  NPS: NNPS
  PP: PRP
  PP$$: PRP
  PPL: PRP
  PPLS: PRP
  PPO: PRP
  PPS: PRP
  PPSS: PRP
  PP$: PRP$
  "*": RB
  QL: RB
  QLP: RB
  RB: RB
  RN: RB
  RBR: RBR
  RBT: RBS
  RP: RP
  TO: TO
  UH: UH
  WDT: WDT
  WP$: WP$
  WPO: WP
  WPS: WP
  WQL: WRB
  WRB: WRB
  ".": "."
  ",": ","
  ":": ":"
  "--": ":"
  "(": "-LRB-"
  ")": "-RRB-"
  "``": "``"
  "''": "''"
  "'": "''"
