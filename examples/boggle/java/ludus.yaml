version: 2
game: boggle
