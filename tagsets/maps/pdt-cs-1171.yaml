version: 1
title: Prague tags to the two large Czech sets
source: >-
  The templates of the two sets; the choices are ours. A slot for which the Prague tag has no value, or
  several, gets a hyphen. Of several targets, the first that the set has is taken.
from: pdt pdt-c
to: cs-1171 cs-206
rules:
  - {features: pos=NOUN|Abbr=Yes, to: NZ}
  - {pattern: "(N|SN|Q).*", to: ["N{gender}{number}{case}", "N{number}"]}
  - {pattern: "(A|[BS]A|S2).*", to: ["A{gender}{number}{case}{degree}{polarity}", "A{number}{degree}{polarity}"]}
  - {pattern: Vf.*, to: "VT{polarity}"}
  - {pattern: "V[em].*", to: ["VW{number}{tense}A{gender}{polarity}", "VW{number}{tense}A{polarity}"]}
  - {pattern: Vi.*, to: ["V{person}{number}{voice}{tense}R{gender}{polarity}", &verb "V{person}{number}{voice}{tense}{polarity}"]}
  - {pattern: V.*, to: ["V{person}{number}{voice}{tense}O{gender}{polarity}", *verb]}
  - {pattern: "P[67].*", to: ["PE{case}", PE]}
  - {pattern: P8.*, to: ["PS{gender}{number}{case}", "PS{number}"]}
  - {pattern: PD.*, to: ["PD{gender}{number}{case}A", "PD{number}A"]}
  - {features: PronType=Prs|Poss=Yes,
     to: ["PR{gender}{number}{case}{person}{owner_gender}{owner_number}", "PR{number}{person}{owner_number}"]}
  - {features: PronType=Prs|Person=3, to: ["PP3{gender}{number}{case}", "PP3{number}"]}
  - {features: PronType=Prs, to: ["PP{person}{number}{case}", "PP{person}{number}"]}
  - {pattern: P.*, lacks: this kind of pronoun}
  - {pattern: "(C|Sl).*", to: ["C{gender}{number}{case}", "C{number}"]}
  - {pattern: "(D|[BS]b).*", to: "O{degree}{polarity}"}
  - {pattern: "J,.*", to: SP}
  - {pattern: '(J|B\^).*', to: SS}
  - {pattern: R.*, to: "R{form}"}
  - {pattern: R.*, lacks: preposition with no word}
  - {pattern: I.*, to: F}
  - {pattern: T.*, to: K}
  - {pattern: "Z#.*", to: T_SB}
  - {pattern: Z.*, to: T_IP}
  - {to: X}
