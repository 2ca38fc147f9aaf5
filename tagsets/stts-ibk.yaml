version: 1
title: STTS for internet communication
language: de
source: >-
  The EmpiriST 2015 guidelines of Beißwenger, Bartz, Storrer and Westpfahl.
extends: stts
tags:
  ADR: [form of address with @, pos=X]
  ADVART: [adverb with an article in it, pos=ADV]
  AKW: [bare verb stem that stands for an action, pos=VERB]
  DM: [discourse marker, pos=INTJ]
  EML: [mail address, pos=X]
  EMOASC: [emoticon made of characters, pos=SYM]
  EMOIMG: [emoji, pos=SYM]
  HST: [hashtag, pos=X]
  KOUSPPER: [conjunction with a pronoun in it, pos=SCONJ]
  ONO: [imitation of a sound, pos=INTJ]
  PPERPPER: [two personal pronouns in one word, pos=PRON|PronType=Prs]
  PTKIFG: ["particle of intensity, focus or degree", pos=ADV]
  PTKMA: [modal particle, pos=ADV]
  PTKMWL: [particle within a fixed phrase, pos=ADV]
  URL: [web address, pos=X]
  VAPPER: [auxiliary with a pronoun in it, pos=AUX|VerbForm=Fin]
  VMPPER: [modal with a pronoun in it, pos=AUX|VerbForm=Fin]
  VVPPER: [lexical verb with a pronoun in it, pos=VERB|VerbForm=Fin]
