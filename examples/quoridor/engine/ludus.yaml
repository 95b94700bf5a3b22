version: 1
game: quoridor
track: engine
