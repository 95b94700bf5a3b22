game: quoridor
