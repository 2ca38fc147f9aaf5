version: 1
title: STTS to UPOS
source: >-
  The Universal Dependencies guidelines for German.
from: stts
to: upos
rules:
  # Haben and werden are auxiliaries only where their clause has another verb. Sein is also the copula.
  - {tag: &auxiliary VAFIN VAINF VAPP VAIMP, word: &full haben habe hast hat habt hatte hatten hätte hätten gehabt
     werden werde wirst wird werdet wurde wurden würde würden geworden worden,
     after: [{not: {tag: "$. VAFIN VVFIN VMFIN"}, repeat: 0-30}, &helped {tag: VVPP VVINF VAPP VAINF VMINF}], to: AUX}
  - {tag: *auxiliary, word: *full, before: [*helped], to: AUX}
  - {tag: *auxiliary, word: *full, to: VERB}

  - {tag: NN, form_pattern: '\p{Lu}{2,4}', to: PROPN}
  - {tag: NN, to: PROPN, word: montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag januar
     februar märz april mai juni juli august september oktober november dezember}
  - {tag: ADJA, form_pattern: "(?i)(ander|etlich)e[mnrs]?", to: DET}
  - {tag: KOUI, form: um ohne statt anstatt, to: ADP}
  - {tag: KOKOM, form: wie, to: CCONJ}
  - {tag: PIS, word: alle alles all beide viel viele wenig wenige einige jeder manche mehr kein ein andere anderer, to: DET}
  - {tag: PDS, word: dieser diese dies dieses jener jene, to: DET}
  - {tag: PTKVZ, to: ADP, form: ab an auf aus bei durch entgegen gegenüber mit nach über um unter vor zu}
  - {tag: PTKVZ, to: ADV}
  - {to: "{pos}"}
