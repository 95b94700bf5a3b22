version: 2
game: tetris
