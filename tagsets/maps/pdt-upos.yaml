version: 1
title: Prague tags to UPOS
source: >-
  The Universal Dependencies guidelines for Czech. Names are told by the capital of their lemma or,
  where there is none, of a word within its sentence.
from: pdt pdt-c
to: upos
rules:
  - {pattern: "V[^s].*", lemma: být bývat bývávat, to: AUX}
  - {pattern: "V[^s].*", not: &lemma {lemma_pattern: .+}, to: AUX,
     form_pattern: "(?i)(ne)?(js(em|i|me|te|ou)|bud(u|eš|e|eme|ete|ou)|byl[aoiy]?|být|buď(me|te)?)|je|není"}
  - {features: pos=NOUN, lemma_pattern: '\p{Lu}.+', to: PROPN}
  - {features: pos=NOUN, not: *lemma, form_pattern: '\p{Lu}.*\p{Ll}.*', before: [{not: {pattern: Z.*}}], to: PROPN}

  # A pronoun that is inflected like an adjective is a determiner.
  - {pattern: "P[WZ].*", lemma_pattern: ".*(ý|ý(si|koli|koliv|pak)|čí.*)", to: DET}
  - {pattern: "P[WZ].*", not: *lemma, form_pattern: "(?i).*(jak|kter|žádn).*", to: DET}
  - {pattern: "PL.*", lemma: všechno všecko, to: PRON}
  - {pattern: "J,.*", word: proto, to: ADV}
  - {pattern: "P4.*", lemma: jenž co, to: PRON}
  - {pattern: "AA.*", lemma: každý, to: DET}
  - {pattern: "Z:.*", form: "% § + = × $ € °", to: SYM}
  - {to: "{pos}"}
