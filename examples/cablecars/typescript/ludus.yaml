game: cablecars
