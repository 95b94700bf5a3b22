game: tetris
