version: 2
game: cablecars
