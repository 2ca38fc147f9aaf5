version: 1
title: The other Czech tagsets to UPOS
source: >-
  The Universal Dependencies guidelines for Czech.
from: cs-1171 cs-206 cs-47 cs-43 cs-34 multext-east-cs
to: upos
rules:
  - {features: pos=VERB, lemma: být bývat bývávat, to: AUX}
  - {features: pos=NOUN, lemma_pattern: '\p{Lu}.+', to: PROPN}
  - {tag: CONJ, to: SCONJ, word: aby ač ačkoli ačkoliv aniž až dokud jakmile jako jelikož jestli jestliže kdyby když
     li než pokud poněvadž protože přestože takže třebaže zatímco zda že}
  - {to: "{pos}"}
