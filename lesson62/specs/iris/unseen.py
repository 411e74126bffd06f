"""How to draw calls that no handout holds. Quarters keep the arithmetic exact."""

from lesson62.instructor.grading.unseen import Draw, Draws
from lesson62.specs.iris import FITTED, epoch, loading, saving, steps


def state(draw: Draw) -> dict[str, object]:
    w, means = (list(draw.point(2, step=0.25)) for _ in range(2))
    return {"w": w, "b": draw.number(step=0.25), "means": means, "spreads": draw.sample([0.5, 2.0, 4.0], 2)}


def model(draw: Draw) -> str:
    return "m = Perceptron(rate=0.5); m.w, m.b = {w}, {b}; m.means, m.spreads = {means}, {spreads}".format(
        **state(draw)
    )


def data(draw: Draw) -> str:
    return f"{draw.points(4, 2)}, {draw.labels(4, low=0)}"


DRAWS: Draws = {
    "z_scaling": lambda d: [f"z_scaling({d.points(4, 2, step=0.5)})"],
    "starting_weights": lambda d: [f"starting_weights({d.randint(2, 4)}, {d.randint(100, 999)})"],
    "should_stop": lambda d: [
        f"should_stop({[d.randint(1, 9) for _ in range(5)]}, {d.randint(2, 3)})" for _ in range(12)
    ],
    "predict": lambda d: [
        steps(f"{model(d)}; m.{method}({d.point(2, step=0.5)})")
        for method in ["decision_function", *["predict"] * 10]
    ],
    "train_epoch": lambda d: [epoch(model(d), data(d)) for _ in range(2)],
    "fit": lambda d: [
        steps(f"m = Perceptron(rate=0.5, max_epochs=4); m.fit({data(d)})", *FITTED) for _ in range(2)
    ],
    "save_and_load": lambda d: [saving(model(d)), loading(state(d))],
}
