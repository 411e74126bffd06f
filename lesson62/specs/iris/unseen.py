"""How to draw calls that no handout holds. Quarters keep the arithmetic exact."""

from lesson62.checker.spec import Case
from lesson62.instructor.grading.unseen import Draw, Draws
from lesson62.specs.iris import FITTED, KEPT, epoch, loading, saving, steps


def state(draw: Draw, size: int) -> dict[str, object]:
    w, means = (list(draw.point(size, step=0.25)) for _ in range(2))
    spreads = draw.choices([0.5, 2.0, 4.0], k=size)
    return {"w": w, "b": draw.number(step=0.25), "means": means, "spreads": spreads}


def model(draw: Draw, size: int, rate: float = 1.0) -> str:
    code = "m = Perceptron(rate={rate}); m.w, m.b = {w}, {b}; m.means, m.spreads = {means}, {spreads}"
    return code.format(rate=rate, **state(draw, size))


def data(draw: Draw, count: int, size: int) -> str:
    """Every epoch has an error."""
    X, Y = draw.inseparable(count - 1, size, low=0)
    return f"{X}, {Y}"


def with_a_constant_feature(draw: Draw, count: int) -> str:
    """Its value is the count times a power of two, so that no way of taking the mean rounds."""
    value, place = count * draw.choice((-2.0, -0.5, 0.5, 1.0)), draw.randrange(3)
    return f"z_scaling({[(*x[:place], value, *x[place:]) for x in draw.points(count, 2, step=0.5)]})"


def stops(draw: Draw, patience: int) -> list[str]:
    """Return the last epoch that goes on, the first that stops, and that one with no patience."""
    errors = [draw.randint(5, 9) for _ in range(draw.randint(0, 3))] + [draw.randint(1, 4)]
    errors += [draw.randint(errors[-1], 9) for _ in range(patience)]
    calls = (errors[:-1], patience), (errors, patience), (errors, None)
    return [f"should_stop({so_far}, {limit})" for so_far, limit in calls]


def fits(draw: Draw) -> list[Case]:
    """Scaled points are not exact, so they start from a seed, which keeps every score away from zero."""
    scaled = f"scale=True, seed={draw.randint(100, 999)}, max_epochs={draw.randint(1, 3)}"
    return [
        steps(f"m = Perceptron({settings}); m.fit({data(draw, count, size)})", *results)
        for settings, count, size, results in (
            (f"rate=0.5, max_epochs={draw.randint(9, 12)}", 3, 1, FITTED),
            (f"rate=0.25, patience={draw.randint(1, 4)}", 5, 4, FITTED),
            (scaled, 4, 3, (*KEPT, "m.errors")),
        )
    ]


DRAWS: Draws = {
    "z_scaling": lambda d: [
        f"z_scaling({d.points(d.randint(2, 3), 4, step=0.5)})",
        with_a_constant_feature(d, d.randint(4, 6)),
        with_a_constant_feature(d, 3),
    ],
    "starting_weights": lambda d: [
        f"starting_weights({n}, {seed})"
        for seed in (None, d.randint(100, 999))
        for n in d.sample(range(1, 13), 2)
    ],
    "should_stop": lambda d: [
        *(call for patience in d.sample(range(1, 6), 3) for call in stops(d, patience)),
        *(f"should_stop({[d.randint(1, 9), d.randint(1, 9), 0]}, {limit})" for limit in (None, 4)),
    ],
    "predict": lambda d: [
        steps(f"{model(d, size)}; m.{method}({d.point(size, step=0.5)})")
        for method, sizes in (("decision_function", (1, 4)), ("predict", (1, 2, 3, 4, 5) * 2))
        for size in sizes
    ],
    "train_epoch": lambda d: [
        epoch(model(d, size, rate), data(d, count, size))
        for count, size, rate in ((3, 1, 2.0), (4, 2, 0.5), (6, 4, 0.125))
    ],
    "fit": fits,
    "save_and_load": lambda d: [
        case for size in (1, 3) for case in (saving(model(d, size)), loading(state(d, size)))
    ],
}
