"""XOR's four points, and the curved boundary that the polynomial kernel learns."""

from typing import Any

from lesson62.checker.show.drawing import BLUE, ORANGE, labelled_points

TODOS = 6  # how many must be done
DATA = (
    "X, Y = XOR_POINTS, XOR_LABELS; alpha, b, _ = train_dual(gram_matrix(X, polynomial_kernel), "
    "Y, MAX_EPOCHS); "
    "low, high = min(map(min, X)) - 1, max(map(max, X)) + 1; "
    "ticks = [low + (high - low) * n / 60 for n in range(61)]; "
    "[X, Y, alpha, ticks, [[dual_score(alpha, b, Y, [polynomial_kernel(p, (x0, "
    "x1)) for p in X]) for x0 in ticks] "
    "for x1 in ticks]]"
)


def draw(figure: Any, data: list[Any]) -> None:
    X, Y, alpha, ticks, scores = data
    figure.set_size_inches(5.6, 5.2)
    axes = figure.subplots()
    reach = max(abs(score) for row in scores for score in row) + 1
    axes.contourf(ticks, ticks, scores, levels=(-reach, 0, reach), colors=(ORANGE, BLUE), alpha=0.15)
    axes.contour(ticks, ticks, scores, levels=(0,), colors="black")
    labelled_points(axes, X, Y)
    for x, count in zip(X, alpha):
        axes.annotate(f"α = {count:g}", x, (9, 6), textcoords="offset points")
    axes.set(title="XOR with the kernel (1 + p·q)²", xlabel="x0", ylabel="x1", aspect="equal")
