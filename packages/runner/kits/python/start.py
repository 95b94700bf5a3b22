"""Hosts one Python player. Its argument is the player's build folder."""

import sys

from ludus_kit.host import main

main(sys.argv[1])
