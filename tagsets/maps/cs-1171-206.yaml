version: 1
title: Czech 1171 to 206
source: >-
  The templates of the two sets: gender, case and mood are dropped.
from: cs-1171
to: cs-206
rules:
  - {pattern: N..., to: "N{number}"}
  - {pattern: A.*, to: "A{number}{degree}{polarity}"}
  - {pattern: VW.*, to: "VW{number}{tense}{voice}{polarity}"}
  - {pattern: "V[^T].*", to: "V{person}{number}{voice}{tense}{polarity}"}
  - {pattern: PP.*, to: "PP{person}{number}"}
  - {pattern: PR.*, to: "PR{number}{person}{owner_number}"}
  - {pattern: PD.*, to: "PD{number}{polarity}"}
  - {pattern: PS.*, to: "PS{number}"}
  - {pattern: PE.*, to: PE}
  - {pattern: C.*, to: "C{number}"}
  - {pattern: .+, to: "{0}"}
