version: 1
title: Any tagset to UPOS, by the pos feature of each tag
source: >-
  The tagset's own file. This map is taken when no other leads to UPOS.
from: any
to: upos
rules:
  - {features: markup=yes, lacks: markup}
  - {to: "{pos}"}
