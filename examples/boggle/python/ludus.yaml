game: boggle
