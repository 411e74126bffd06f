"""One package for each exercise: its TODOs, cases and hints, and its recorded answers."""

from lesson62.checker.spec import Case


class LonePoint:
    """Cases that train from zero on one point, which show the parts of a trainer one at a time.

    `call` has places for the label and for the number of epochs.
    """

    x = (2, 5)

    def __init__(self, call: str, labels: tuple[int, ...]) -> None:
        self.once = {y: Case(call.format(x=self.x, y=y, epochs=1)) for y in labels}
        self.thrice = {y: Case(call.format(x=self.x, y=y, epochs=3)) for y in labels}
        self.cases = [*self.once.values(), *self.thrice.values()]
