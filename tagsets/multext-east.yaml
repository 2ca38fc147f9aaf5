version: 1
title: MULTEXT-East morphosyntactic descriptions
source: >-
  The MULTEXT-East specifications (Erjavec and others). Each language has its own layout, and the one
  that fits a corpus best is used.
incomplete: >-
  Only the Czech, Slovene and English layouts are here.
one_of: multext-east-cs multext-east-sl multext-east-en
