version: 1
title: Czech 47 to 43 and to 34
source: >-
  The definitions of the sets. There is no map from 43 to 34, which would have to tell nominative from
  accusative again.
from: cs-47
to: cs-43 cs-34
rules:
  - {pattern: "(NOUN|ADJ|PRON|NUM)_.+", to: ["{1}_{case}", "{0}", "{1}"]}
  - {pattern: .+, to: "{0}"}
