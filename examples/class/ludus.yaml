# A made-up class. It has far fewer cases than a real course needs, so that it is graded in seconds.
version: 1
game: quoridor
title: A made-up class of birds
timezone: America/New_York
stages:
  1: { cases: 10 }
  2: { cases: 3 }
  3: { cases: 6 }
  4: { cases: 6, due: 2030-03-01 }
late:
  perDay: 10%
extensions:
  curlew: 2 days
