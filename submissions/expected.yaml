# What `judge verify` demands of the example class.
schema: 1
submissions:
  careful-maths:
    cryptarithm: {verdict: AC, score: 100}
    clever-students: {verdict: AC, score: 100}
    twenty-four: {verdict: AC, score: 100}
  plain-search:                                     # right, but too slow for the large groups
    cryptarithm: {verdict: TLE, score: 85}
    clever-students: {verdict: TLE, score: 70}
    twenty-four: {verdict: TLE, score: 80}
  first-draft:
    cryptarithm: {verdict: WA, score: 70}           # forgets that the top column may not carry
    clever-students: {verdict: WA, score: 18}       # does not sort
    twenty-four: {verdict: WA, score: 36}           # tells repeats by their text
  floating-point:
    cryptarithm: {verdict: RE, score: 24}           # takes it that the equations are never singular
    clever-students: MISSING
    twenty-four: {verdict: WA, score: 67}           # double == 24
  desktop-habits:
    cryptarithm: {verdict: CE, score: 0}            # windows.h
    clever-students: {verdict: OLE, score: 0}       # prompts, and waits for a 0 that never comes
    twenty-four: {verdict: WA, score: 33}           # reads a card as one character
  big-tables:
    cryptarithm: MISSING
    clever-students: {verdict: MLE, score: 70}      # remembers every pair of numbers
    twenty-four: MISSING
  missing-return:
    cryptarithm: MISSING
    clever-students: {verdict: RE, score: 0}        # an int function without a return
    twenty-four: MISSING
