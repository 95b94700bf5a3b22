version: 2
game: labyrinth
