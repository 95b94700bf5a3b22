version: 2
game: quoridor
