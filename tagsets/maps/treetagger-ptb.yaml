version: 1
title: TreeTagger to Penn
source: >-
  The definitions of the two sets.
from: treetagger-en
to: ptb
rules:
  - {tag: SENT, to: "."}
  - {tag: IN/that, to: IN}
  - {pattern: "V[BDHV]([DGNPZ]?)", to: "VB{1}"}
  - {pattern: "NP(S?)", to: "NNP{1}"}
  - {pattern: 'PP(\$?)', to: "PRP{1}"}
  - {tag: "(", to: -LRB-}
  - {tag: ")", to: -RRB-}
  - {pattern: ".+", to: "{0}"}
