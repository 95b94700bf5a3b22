version: 1
game: tetris
track: engine
