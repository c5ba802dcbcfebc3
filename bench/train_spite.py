"""Train Spite and Malice's model of the chance of winning by self-play, and write its weights.

    python -m bench.train_spite PRESET [GAMES [SEED]]

The games are played by the program in bench/selfplay/, so this needs a C compiler. It deals its own
cards, and never a deal of the arena's. The same arguments give the same weights.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from common.values import Json
from games.catalog.spite_and_malice.expert.lines import Line
from games.catalog.spite_and_malice.house import House
from games.catalog.spite_and_malice.master import inputs, model
from games.catalog.spite_and_malice.master.scene import Scene
from games.catalog.spite_and_malice.options import resolve

SOURCE = Path(__file__).with_name("selfplay") / "train.c"
# A fused multiply and add rounds differently, and only some processors have one.
COMPILER = ("cc", "-O3", "-march=native", "-ffp-contract=off", "-Wno-psabi")


def train(preset: str, games: int, seed: int) -> Json:
    with TemporaryDirectory() as folder:
        program = Path(folder, "train")
        subprocess.run([*COMPILER, SOURCE, "-o", program, "-lm"], check=True)
        printed = subprocess.check_output([program, preset, str(games), str(seed)])
    *examples, network = map(json.loads, printed.splitlines())
    house = House.of(resolve({"rules": preset}, 2))
    for example in examples:
        if sorted(inputs_of(house, example)) != sorted(example["inputs"]):
            raise ValueError(f"inputs.h and inputs.py disagree on {example}")
    return in_integers(network)


def inputs_of(house: House, example: Json) -> list[int]:
    scene = Scene(house, *(frozen(example[name]) for name in Scene._fields[1:]))
    hand = tuple(rank for rank, count in enumerate(example["held"]) for _ in range(count))
    line = Line(frozen(example["heights"]), hand, frozen(example["side"]))
    center, their_need = inputs.of_center(scene, line.heights)
    return [
        *(*inputs.of_scene(scene), *center, *inputs.of_hand(scene, hand)),
        *(each for pile in line.side for each in inputs.of_own_pile(scene, pile)),
        *inputs.of_prospects(scene, line, their_need, example["stage"]),
    ]


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def in_integers(network: Json) -> Json:
    def whole(row: list[float]) -> list[int]:
        return [round(weight * model.ONE) for weight in row]

    rows = {name: whole(row) for name, row in network["rows"].items()}
    return network | {"outputs": list(map(whole, network["outputs"])), "rows": rows}


def write(preset: str, weights: Json) -> None:
    text = json.dumps(weights, separators=(",", ":")).replace("],", "],\n")
    Path(model.__file__).with_name(f"{preset}.json").write_text(text + "\n")


def main(preset: str, games: int = 60_000, seed: int = 1) -> None:
    write(preset, train(preset, games, seed))


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
