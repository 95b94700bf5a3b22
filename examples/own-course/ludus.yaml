# A made-up course. README.md says what each part shows.
version: 2
game: quoridor
title: Graphs in six weeks
timezone: Europe/London
solution: ./solution

stages:
  1:
    title: Paths
    due: 2030-01-25
    points: 30
    cases: 20
    weights: { neighbors: 20%, shortestPath: 60%, hidden: 20% }
    forbid: [heapq, PriorityQueue]
    limits: { moveMs: 1000 }
  2:
    use: ./stages/cut-off.ts
    due: 2030-02-08
    points: 30
    recursive: [cutOff]
  3:
    use: strategy
    title: Beat last year's winner
    due: 2030-02-22
    points: 40
    cases: 20
    fullCredit: 50%
    noCredit: 10%
    teams: true
    opponent: ./old-winner
    practiceOpponent: random
  4:
    skip: true
