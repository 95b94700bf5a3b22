"""A made-up player, which walks up or down its column for 3 moves and then gives up."""

steps = []


def init(setup):
    rows = range(2, 10) if setup.seat == 0 else range(8, 0, -1)
    steps[:] = [f"e{row}" for row in rows][:3]


def move():
    return steps.pop(0)


def update(update):
    pass
