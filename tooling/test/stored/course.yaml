# A made-up course.
version: 1
game: quoridor
title: A made-up course
timezone: America/New_York
limits:
  moveMs: 5000
imports: [numpy]
stages:
  1: { cases: 2, points: 20, due: 2030-01-14 23:59 }
  3: { cases: 4, fullCredit: 75%, noCredit: 25%, opponent: random }
late:
  perDay: 10%
  maxPenalty: 50%
  graceMinutes: 15
extensions:
  wren: 2 days
