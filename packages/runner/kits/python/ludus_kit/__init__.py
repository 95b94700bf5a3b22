"""The Python end of the Ludus protocol. It is a package so that no file of a player can hide a part of it."""
