version: 1
title: Common English idioms in C7
source: >-
  Written for this project from English grammar and the definitions of C7. It is not the list that CLAWS
  uses.
tagset: c7
idioms:
  # Prepositions
  according to: II
  ahead of: II
  along with: II
  apart from: II
  as against: II
  as of: II
  as opposed to: II
  as per: II
  as regards: II
  aside from: II
  away from: II
  because of: II
  by dint of: II
  by means of: II
  by reason of: II
  by virtue of: II
  by way of: II
  contrary to: II
  depending on: II
  except for: II
  for fear of: II
  for lack of: II
  for want of: II
  in accord with: II
  in accordance with: II
  in addition to: II
  in aid of: II
  in answer to: II
  in association with: II
  in back of: II
  in case of: II
  in charge of: II
  in common with: II
  in comparison to: II
  in comparison with: II
  in conjunction with: II
  in connection with: II
  in consequence of: II
  in contact with: II
  in contrast to: II
  in contrast with: II
  in defence of: II
  in defense of: II
  in excess of: II
  in face of: II
  in favor of: II
  in favour of: II
  in front of: II
  in keeping with: II
  in lieu of: II
  in light of: II
  in line with: II
  in need of: II
  in place of: II
  in possession of: II
  in pursuit of: II
  in quest of: II
  in reference to: II
  in regard to: II
  in relation to: II
  in reply to: II
  in respect of: II
  in respect to: II
  in response to: II
  in return for: II
  in search of: II
  in spite of: II
  in support of: II
  in terms of: II
  in the light of: II
  in touch with: II
  in view of: II
  inside of: II
  instead of: II
  irrespective of: II
  next to: II
  off of: II
  on account of: II
  on behalf of: II
  on board of: II
  on the part of: II
  on top of: II
  out of: II
  out of touch with: II
  outside of: II
  owing to: II
  previous to: II
  prior to: II
  pursuant to: II
  regardless of: II
  relative to: II
  save for: II
  subsequent to: II
  such as: II
  thanks to: II
  together with: II
  up against: II
  up until: II
  vis a vis: II
  with a view to: II
  with reference to: II
  with regard to: II
  with regards to: II
  with relation to: II
  with respect to: II

  # Conjunctions
  as if: CS
  as though: CS
  even if: CS
  even though: CS
  even when: CS
  except that: CS
  for fear that: CS
  in as much as: CS
  in so far as: CS
  inasmuch as: CS
  insofar as: CS
  insomuch as: CS
  no matter if: CS
  on condition that: CS
  providing that: CS
  save that: CS
  seeing as: CS
  so that: CS
  supposing that: CS
  whether or not: CSW
  let alone: CC

  # Adverbs
  a fortiori: RR
  a posteriori: RR
  ad infinitum: RR
  ad nauseam: RR
  all at once: RR
  all of a sudden: RR
  any longer: RR
  as a rule: RR
  as it were: RR
  as usual: RR
  as yet: RR
  at all events: RR
  at best: RR
  at least: RR
  at length: RR
  at long last: RR
  at random: RR
  at worst: RR
  by all means: RR
  by and by: RR
  by and large: RR
  by far: RR
  by no means: RR
  de jure: RR
  en bloc: RR
  en masse: RR
  en route: RR
  ex officio: RR
  far and away: RR
  for once: RR
  for sure: RR
  for the most part: RR
  in camera: RR
  in situ: RR
  in toto: RR
  in vain: RR
  inter alia: RR
  ipso facto: RR
  mutatis mutandis: RR
  no longer: RR
  of course: RR
  once and for all: RR
  once more: RR
  per se: RR
  sine die: RR
  straight away: RR
  time and again: RR
  to and fro: RR
  vice versa: RR
  et al: RA
  et al.: RA
  et cetera: RA
  per annum: RA
  per diem: RA
  for example: REX
  for instance: REX
  that is to say: REX
  once upon a time: RT
  inside out: RL

  # Other classes
  per cent: NNU
  each other: PPX2
  one another: PPX2
  bona fide: JJ
  brand new: JJ
  en suite: JJ
  laissez faire: JJ
  sub judice: JJ
  ultra vires: JJ
  alma mater: NN1
  coup de grace: NN1
  fait accompli: NN1
  faux pas: NN1
  habeas corpus: NN1
  joie de vivre: NN1
  locus standi: NN1
  modus operandi: NN1
  modus vivendi: NN1
  prima donna: NN1
  quid pro quo: NN1
  raison d'etre: NN1
  rigor mortis: NN1
  sine qua non: NN1
  status quo: NN1
  terra firma: NN1
  tour de force: NN1
  no matter what: DDQV
  no matter which: DDQV
  no matter how: RGQV
  no matter who: PNQV
  no matter when: RRQV
  no matter where: RRQV

  # These have several readings. The tags that the words have already must choose one.
  a bit: [RR, AT1 NN1]
  a good deal: [RR, DD, "*"]
  a great deal: [RR, DD, "*"]
  a little: [RR, DA1, RG, AT1 JJ]
  a lot: [RR, DD, AT1 NN1]
  a priori: [JJ, RR]
  above all: [RR, II DB]
  ad hoc: [JJ, RR]
  after all: [RR, II DB]
  all along: [RR, "*"]
  all but: [RR, DB CCB]
  all over: [RL, II, "*"]
  all right: [RR, JJ]
  all the same: [RR, DB AT DA]
  and so forth: [RA, RR]
  and so on: [RA, RR]
  any more: [RR, DD DAR]
  as a whole: [RR, RA, "*"]
  as far as: [CS, II, RG RR CSA]
  as follows: [RA, RR, CSA VVZ]
  as for: [II, CSA IF]
  as from: [II, CSA II]
  as long as: [CS, RG RR CSA]
  as soon as: [CS, RG RR CSA]
  as such: [RR, CSA DA]
  as to: [II, CSA TO]
  as well as: [II, CC, RG RR CSA]
  as well: [RR, RG RR]
  assuming that: [CS, VVG CST]
  at all: [RR, II DB]
  at first: [RR, II MD]
  at large: [RR, II JJ]
  at last: [RR, II MD]
  at most: [RR, II DAT]
  at once: [RR, RT]
  at present: [RR, RT]
  at times: [RR, RT, II NNT2]
  better off: [JJ, "*"]
  but for: [II, CCB IF]
  by now: [RT, RR, II RT]
  by the way: [RR, II AT NN1]
  care of: [II, NN1 IO]
  considering that: [CS, VVG CST]
  de facto: [JJ, RR]
  due to: [II, JJ TO]
  even so: [RR, RR RG]
  ever so: [RG, RR]
  far from: [RG, II, RR II]
  for certain: [RR, IF JJ]
  for ever: [RR, RT]
  for good: [RR, IF JJ]
  for the time being: [RR, RT, "*"]
  from time to time: [RR, RT, "*"]
  further to: [II, RRR TO]
  given that: [CS, VVN DD1]
  granted that: [CS, VVN CST]
  in addition: [RR, II NN1]
  in between: [II, RL]
  in brief: [RR, II JJ]
  in case: [CS, RR, II NN1]
  in common: [RR, II JJ]
  in fact: [RR, II NN1]
  in front: [RL, RR, II NN1]
  in full: [RR, II JJ]
  in general: [RR, II JJ]
  in order: [BCL, II NN1]
  in other words: [RR, REX, II JJ NN2]
  in part: [RR, II NN1]
  in particular: [RR, II JJ]
  in private: [RR, II JJ]
  in public: [RR, II JJ]
  in return: [RR, II NN1]
  in short: [RR, II JJ]
  in that: [CS, II DD1]
  in the face of: [II, II AT NN1 IO]
  in the main: [RR, II AT JJ]
  in turn: [RR, II NN1]
  in vitro: [JJ, RR]
  in vivo: [JJ, RR]
  just about: [RR, RR II]
  kind of: [RR, NN1 IO]
  less than: [RG, DAR CSN]
  more or less: [RR, "*"]
  more than: [RG, DAR CSN]
  near to: [II, "*"]
  nearer to: [II, "*"]
  next door: [RL, MD NN1]
  no doubt: [RR, AT NN1]
  no one: [PN1, AT MC1]
  none the less: [RR, "*"]
  now and again: [RR, RT]
  now and then: [RR, RT]
  now that: [CS, RT CST]
  of late: [RR, IO JJ]
  old fashioned: [JJ, "*"]
  on board: [RL, II, II NN1]
  on purpose: [RR, II NN1]
  on the whole: [RR, II AT JJ]
  on to: [II, RP TO, RP II]
  once again: [RR, RT]
  or so: [RA, RR, CC RR]
  other than: [II, JJ CSN]
  out of date: [JJ, RR, "*"]
  over and over: [RR, "*"]
  over here: [RL, RP RL]
  over there: [RL, RP RL]
  per capita: [JJ, RA]
  prima facie: [JJ, RR]
  pro rata: [JJ, RR]
  provided that: [CS, VVD CST]
  rather than: [II, CS, RR CSN]
  seeing that: [CS, VVG CST]
  so as: [BCL, RR CSA]
  so called: [JJ, RR VVN]
  so far as: [CS, RG RR CSA]
  so far: [RR, RG RR]
  so long as: [CS, RG RR CSA]
  sort of: [RR, NN1 IO]
  subject to: [II, JJ II, NN1 II]
  such that: [CS, DA CST]
  that is: [REX, DD1 VBZ]
  up to date: [JJ, RR, "*"]
  up to: [II, RG, RP II, RP TO]
  upside down: [RL, RR]
  well off: [JJ, "*"]
  worse off: [JJ, "*"]
  worth while: [JJ, "*"]
