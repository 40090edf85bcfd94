"""A rectangle that is cut in two again and again, until each piece is one room."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from generative.plans.bays import snapped
from generative.rectangles import Rect


class Cut(NamedTuple):
    is_upright: bool
    low: "Cut | str"
    high: "Cut | str"


Tree = Cut | str
"""A leaf is a room's name."""


def leaves(tree: Tree) -> list[str]:
    return [tree] if isinstance(tree, str) else leaves(tree.low) + leaves(tree.high)


def pieces(tree: Tree, rect: Rect, areas: Mapping[str, float]) -> Iterator[tuple[str, Rect]]:
    """Each room gets its share of the area."""
    if isinstance(tree, str):
        yield tree, rect
        return
    low, high = (sum(areas[name] for name in leaves(part)) for part in (tree.low, tree.high))
    x0, y0, x1, y1 = rect
    if tree.is_upright:
        x = snapped(x0 + (x1 - x0) * low / (low + high))
        halves = (Rect(x0, y0, x, y1), Rect(x, y0, x1, y1))
    else:
        y = snapped(y0 + (y1 - y0) * low / (low + high))
        halves = (Rect(x0, y0, x1, y), Rect(x0, y, x1, y1))
    yield from pieces(tree.low, halves[0], areas)
    yield from pieces(tree.high, halves[1], areas)


def with_leaf(tree: Tree, name: str, random: Random) -> Tree:
    """The room is cut off the whole, or off some part of it."""
    if isinstance(tree, str) or random.random() < 1 / (2 * len(leaves(tree)) - 1):
        low, high = (tree, name) if random.random() < 0.5 else (name, tree)
        return Cut(random.random() < 0.5, low, high)
    if random.random() < len(leaves(tree.low)) / len(leaves(tree)):
        return tree._replace(low=with_leaf(tree.low, name, random))
    return tree._replace(high=with_leaf(tree.high, name, random))


def changed(tree: Tree, random: Random) -> Tree:
    """Two rooms swapped, one moved, or a cut turned or mirrored."""
    if isinstance(tree, str):
        return tree
    one, other = random.sample(leaves(tree), 2)
    if (chance := random.random()) < 0.3:
        return _renamed(tree, {one: other, other: one})
    return with_leaf(_without(tree, one), one, random) if chance < 0.75 else _recut(tree, random)


def _renamed(tree: Tree, names: Mapping[str, str]) -> Tree:
    if isinstance(tree, str):
        return names.get(tree, tree)
    return Cut(tree.is_upright, _renamed(tree.low, names), _renamed(tree.high, names))


def _without(tree: Tree, name: str) -> Tree:
    if isinstance(tree, str):
        return tree
    if name in (tree.low, tree.high):
        return tree.high if tree.low == name else tree.low
    return Cut(tree.is_upright, _without(tree.low, name), _without(tree.high, name))


def _recut(tree: Cut, random: Random) -> Cut:
    part = random.choice((tree, tree.low, tree.high))
    if part is tree or isinstance(part, str):
        is_turned = random.random() < 0.5
        return Cut(not tree.is_upright, *tree[1:]) if is_turned else Cut(tree.is_upright, tree.high, tree.low)
    recut = _recut(part, random)
    return tree._replace(low=recut) if part is tree.low else tree._replace(high=recut)
