"""How to draw calls that no handout holds. Small whole numbers keep the arithmetic exact."""

from lesson62.instructor.grading.unseen import Draw, Draws


def gram(draw: Draw) -> list[list[float]]:
    X = draw.points(3, 2)
    return [[p[0] * q[0] + p[1] * q[1] for q in X] for p in X]


def counts(draw: Draw) -> list[int]:
    return [draw.randint(1, 6) for _ in range(3)]


DRAWS: Draws = {
    "kernels": lambda d: [
        f"{name}({d.point(3)}, {d.point(3)})" for name in ("linear_kernel", "polynomial_kernel") * 2
    ],
    "perceptron_loss": lambda d: [
        f"perceptron_loss({list(d.point(3))}, {d.number()}, {d.points(4, 3)}, {d.labels(4)})"
        for _ in range(3)
    ],
    "train_primal": lambda d: [f"train_primal({d.points(3, 2)}, {d.labels(3)}, 7)" for _ in range(2)],
    "gram_matrix": lambda d: [
        f"gram_matrix({d.points(3, 2)}, {name}_kernel)" for name in ("linear", "polynomial")
    ],
    "dual_score": lambda d: [
        f"dual_score({counts(d)}, {d.number()}, {d.labels(3)}, {list(d.point(3))})" for _ in range(2)
    ],
    "train_dual": lambda d: [f"train_dual({gram(d)}, {d.labels(3)}, 7)" for _ in range(2)],
    "recover_weights": lambda d: [
        f"recover_weights({counts(d)}, {d.points(3, 2)}, {d.labels(3)})" for _ in range(2)
    ],
}
