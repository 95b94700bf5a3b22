# A made-up course.
version: 1
game: quoridor
timezone: UTC
stages:
  1: { due: 2020-01-10, cases: 2, points: 20 }
  2: { due: 2020-02-10, cases: 1, rubric: { Style: 5 } }
late: { perDay: 10%, slipDays: 1 }
