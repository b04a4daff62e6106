schema: 1
submissions:
  student-a: {sum: AC, echo: AC, double: AC}
  student-b:
    sum: {verdict: WA, score: 10}
  student-c: {sum: RE, echo: MISSING}
  student-e: {sum: TLE}
