- id: corpustools-lint
  name: Lint tagged corpora
  entry: corpustools lint
  language: python
  files: \.(conllu|conllup|conllx|vrt|vert|mrg|ptb|psd|pos|tt|ces|xces|ccl|multext)$
  require_serial: true
