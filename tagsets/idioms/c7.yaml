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
  apart from: II
  as opposed to: II
  aside from: II
  because of: II
  by dint of: II
  by means of: II
  by virtue of: II
  in accordance with: II
  in addition to: II
  in aid of: II
  in back of: II
  in conjunction with: II
  in connection with: II
  in excess of: II
  in favor of: II
  in favour of: II
  in front of: II
  in lieu of: II
  in light of: II
  in relation to: II
  in respect of: II
  in spite of: II
  in terms of: II
  in view of: II
  instead of: II
  irrespective of: II
  on account of: II
  on behalf of: II
  on top of: II
  out of: II
  owing to: II
  prior to: II
  pursuant to: II
  such as: II
  vis a vis: II
  with reference to: II
  with regard to: II
  with relation to: II
  with respect to: II

  # Conjunctions
  as if: CS
  as though: CS
  even though: CS
  in as much as: CS
  in so far as: CS
  inasmuch as: CS
  insofar as: CS
  insomuch as: CS

  # Adverbs
  ad infinitum: RR
  ad nauseam: RR
  all of a sudden: RR
  at least: RR
  by and by: RR
  by and large: RR
  by no means: RR
  in vain: RR
  no longer: RR
  of course: RR
  per se: RR
  to and fro: RR
  vice versa: RR
  et al: RA
  et al.: RA
  per annum: RA
  for example: REX
  for instance: REX

  # Other classes
  per cent: NNU
  each other: PPX2
  en suite: JJ
  alma mater: NN1
  coup de grace: NN1
  faux pas: NN1
  joie de vivre: NN1
  prima donna: NN1
  raison d'etre: NN1
  rigor mortis: NN1
  terra firma: NN1
  tour de force: NN1

  # These have several readings. The tags that the words have already must choose one.
  a bit: [RR, AT1 NN1]
  a fortiori: [RR, "*"]
  a good deal: [RR, DD, "*"]
  a great deal: [RR, DD, "*"]
  a little: [RR, DA1, RG, AT1 JJ]
  a lot: [RR, DD, AT1 NN1]
  a posteriori: [RR, "*"]
  a priori: [JJ, RR]
  above all: [RR, II DB]
  ad hoc: [JJ, RR]
  after all: [RR, II DB]
  all along: [RR, "*"]
  all at once: [RR, "*"]
  all but: [RR, DB CCB]
  all over: [RL, II, "*"]
  all right: [RR, JJ]
  all the same: [RR, DB AT DA]
  along with: [II, "*"]
  and so forth: [RA, RR]
  and so on: [RA, RR]
  any longer: [RR, "*"]
  any more: [RR, DD DAR]
  as a rule: [RR, "*"]
  as a whole: [RR, RA, "*"]
  as against: [II, "*"]
  as far as: [CS, II, RG RR CSA]
  as follows: [RA, RR, CSA VVZ]
  as for: [II, CSA IF]
  as from: [II, CSA II]
  as it were: [RR, "*"]
  as long as: [CS, RG RR CSA]
  as of: [II, "*"]
  as per: [II, "*"]
  as regards: [II, "*"]
  as soon as: [CS, RG RR CSA]
  as such: [RR, CSA DA]
  as to: [II, CSA TO]
  as usual: [RR, "*"]
  as well as: [II, CC, RG RR CSA]
  as well: [RR, RG RR]
  as yet: [RR, "*"]
  assuming that: [CS, VVG CST]
  at all events: [RR, "*"]
  at all: [RR, II DB]
  at best: [RR, "*"]
  at first: [RR, II MD]
  at large: [RR, II JJ]
  at last: [RR, II MD]
  at length: [RR, "*"]
  at long last: [RR, "*"]
  at most: [RR, II DAT]
  at once: [RR, RT]
  at present: [RR, RT]
  at random: [RR, "*"]
  at times: [RR, RT, II NNT2]
  at worst: [RR, "*"]
  away from: [II, "*"]
  better off: [JJ, "*"]
  bona fide: [JJ, "*"]
  brand new: [JJ, "*"]
  but for: [II, CCB IF]
  by all means: [RR, "*"]
  by far: [RR, "*"]
  by now: [RT, RR, II RT]
  by reason of: [II, "*"]
  by the way: [RR, II AT NN1]
  by way of: [II, "*"]
  care of: [II, NN1 IO]
  considering that: [CS, VVG CST]
  contrary to: [II, "*"]
  de facto: [JJ, RR]
  de jure: [RR, "*"]
  depending on: [II, "*"]
  due to: [II, JJ TO]
  en bloc: [RR, "*"]
  en masse: [RR, "*"]
  en route: [RR, "*"]
  et cetera: [RA, "*"]
  even if: [CS, "*"]
  even so: [RR, RR RG]
  even when: [CS, "*"]
  ever so: [RG, RR]
  ex officio: [RR, "*"]
  except for: [II, "*"]
  except that: [CS, "*"]
  fait accompli: [NN1, "*"]
  far and away: [RR, "*"]
  far from: [RG, II, RR II]
  for certain: [RR, IF JJ]
  for ever: [RR, RT]
  for fear of: [II, "*"]
  for fear that: [CS, "*"]
  for good: [RR, IF JJ]
  for lack of: [II, "*"]
  for once: [RR, "*"]
  for sure: [RR, "*"]
  for the most part: [RR, "*"]
  for the time being: [RR, RT, "*"]
  for want of: [II, "*"]
  from time to time: [RR, RT, "*"]
  further to: [II, RRR TO]
  given that: [CS, VVN DD1]
  granted that: [CS, VVN CST]
  habeas corpus: [NN1, "*"]
  in accord with: [II, "*"]
  in addition: [RR, II NN1]
  in answer to: [II, "*"]
  in association with: [II, "*"]
  in between: [II, RL]
  in brief: [RR, II JJ]
  in camera: [RR, "*"]
  in case of: [II, "*"]
  in case: [CS, RR, II NN1]
  in charge of: [II, "*"]
  in common with: [II, "*"]
  in common: [RR, II JJ]
  in comparison to: [II, "*"]
  in comparison with: [II, "*"]
  in consequence of: [II, "*"]
  in contact with: [II, "*"]
  in contrast to: [II, "*"]
  in contrast with: [II, "*"]
  in defence of: [II, "*"]
  in defense of: [II, "*"]
  in face of: [II, "*"]
  in fact: [RR, II NN1]
  in front: [RL, RR, II NN1]
  in full: [RR, II JJ]
  in general: [RR, II JJ]
  in keeping with: [II, "*"]
  in line with: [II, "*"]
  in need of: [II, "*"]
  in order: [BCL, II NN1]
  in other words: [RR, REX, II JJ NN2]
  in part: [RR, II NN1]
  in particular: [RR, II JJ]
  in place of: [II, "*"]
  in possession of: [II, "*"]
  in private: [RR, II JJ]
  in public: [RR, II JJ]
  in pursuit of: [II, "*"]
  in quest of: [II, "*"]
  in reference to: [II, "*"]
  in regard to: [II, "*"]
  in reply to: [II, "*"]
  in respect to: [II, "*"]
  in response to: [II, "*"]
  in return for: [II, "*"]
  in return: [RR, II NN1]
  in search of: [II, "*"]
  in short: [RR, II JJ]
  in situ: [RR, "*"]
  in support of: [II, "*"]
  in that: [CS, II DD1]
  in the face of: [II, II AT NN1 IO]
  in the light of: [II, "*"]
  in the main: [RR, II AT JJ]
  in toto: [RR, "*"]
  in touch with: [II, "*"]
  in turn: [RR, II NN1]
  in vitro: [JJ, RR]
  in vivo: [JJ, RR]
  inside of: [II, "*"]
  inside out: [RL, "*"]
  inter alia: [RR, "*"]
  ipso facto: [RR, "*"]
  just about: [RR, RR II]
  kind of: [RR, NN1 IO]
  laissez faire: [JJ, "*"]
  less than: [RG, DAR CSN]
  let alone: [CC, "*"]
  locus standi: [NN1, "*"]
  modus operandi: [NN1, "*"]
  modus vivendi: [NN1, "*"]
  more or less: [RR, "*"]
  more than: [RG, DAR CSN]
  mutatis mutandis: [RR, "*"]
  near to: [II, "*"]
  nearer to: [II, "*"]
  next door: [RL, MD NN1]
  next to: [II, "*"]
  no doubt: [RR, AT NN1]
  no matter how: [RGQV, "*"]
  no matter if: [CS, "*"]
  no matter what: [DDQV, "*"]
  no matter when: [RRQV, "*"]
  no matter where: [RRQV, "*"]
  no matter which: [DDQV, "*"]
  no matter who: [PNQV, "*"]
  no one: [PN1, AT MC1]
  none the less: [RR, "*"]
  now and again: [RR, RT]
  now and then: [RR, RT]
  now that: [CS, RT CST]
  of late: [RR, IO JJ]
  off of: [II, "*"]
  old fashioned: [JJ, "*"]
  on board of: [II, "*"]
  on board: [RL, II, II NN1]
  on condition that: [CS, "*"]
  on purpose: [RR, II NN1]
  on the part of: [II, "*"]
  on the whole: [RR, II AT JJ]
  on to: [II, RP TO, RP II]
  once again: [RR, RT]
  once and for all: [RR, "*"]
  once more: [RR, "*"]
  once upon a time: [RT, "*"]
  one another: [PPX2, "*"]
  or so: [RA, RR, CC RR]
  other than: [II, JJ CSN]
  out of date: [JJ, RR, "*"]
  out of touch with: [II, "*"]
  outside of: [II, "*"]
  over and over: [RR, "*"]
  over here: [RL, RP RL]
  over there: [RL, RP RL]
  per capita: [JJ, RA]
  per diem: [RA, "*"]
  previous to: [II, "*"]
  prima facie: [JJ, RR]
  pro rata: [JJ, RR]
  provided that: [CS, VVD CST]
  providing that: [CS, "*"]
  quid pro quo: [NN1, "*"]
  rather than: [II, CS, RR CSN]
  regardless of: [II, "*"]
  relative to: [II, "*"]
  save for: [II, "*"]
  save that: [CS, "*"]
  seeing as: [CS, "*"]
  seeing that: [CS, VVG CST]
  sine die: [RR, "*"]
  sine qua non: [NN1, "*"]
  so as: [BCL, RR CSA]
  so called: [JJ, RR VVN]
  so far as: [CS, RG RR CSA]
  so far: [RR, RG RR]
  so long as: [CS, RG RR CSA]
  so that: [CS, "*"]
  sort of: [RR, NN1 IO]
  status quo: [NN1, "*"]
  straight away: [RR, "*"]
  sub judice: [JJ, "*"]
  subject to: [II, JJ II, NN1 II]
  subsequent to: [II, "*"]
  such that: [CS, DA CST]
  supposing that: [CS, "*"]
  thanks to: [II, "*"]
  that is to say: [REX, "*"]
  that is: [REX, DD1 VBZ]
  time and again: [RR, "*"]
  together with: [II, "*"]
  ultra vires: [JJ, "*"]
  up against: [II, "*"]
  up to date: [JJ, RR, "*"]
  up to: [II, RG, RP II, RP TO]
  up until: [II, "*"]
  upside down: [RL, RR]
  well off: [JJ, "*"]
  whether or not: [CSW, "*"]
  with a view to: [II, "*"]
  with regards to: [II, "*"]
  worse off: [JJ, "*"]
  worth while: [JJ, "*"]
