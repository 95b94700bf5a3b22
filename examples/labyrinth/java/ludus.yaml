game: labyrinth
