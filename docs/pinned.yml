# The article's four headline numbers. If one moves, the checks fail until it is changed here too.
base-rate:
  update(prior, muscular): 1/5
seat-belts:
  update(prior, belt): 25/412
  update(prior, no_belt): 25/88
screening:
  update(prior, positive): 2/13
