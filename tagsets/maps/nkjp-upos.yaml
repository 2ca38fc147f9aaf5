version: 1
title: NKJP to UPOS
source: >-
  The Universal Dependencies guidelines for Polish.
from: nkjp
to: upos
rules:
  - {features: pos=VERB, lemma: być bywać, to: AUX}
  - {tag: qub, form: się, to: PRON, add: PronType=Prs|Reflex=Yes}
  - {tag: qub, form: by, to: AUX}
  - {pattern: "subst:.*", lemma: kto co ktoś coś nikt nic to wszystko wszyscy ktokolwiek cokolwiek, to: PRON}
  - {pattern: "subst:.*", lemma_pattern: '\p{Lu}.+', to: PROPN}
  - {pattern: "adj:.*", to: DET, lemma: ten tamten ów taki który jaki jakiś któryś każdy żaden wszystek wszelki
     niektóry mój twój swój nasz wasz czyj}
  - {to: "{pos}"}
