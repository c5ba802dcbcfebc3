"""The model's chance for each line in one scene. Lines have much in common, which is kept."""

from games.catalog.spite_and_malice.expert.lines import Line, Ranks
from games.catalog.spite_and_malice.master import inputs
from games.catalog.spite_and_malice.master.model import trained
from games.catalog.spite_and_malice.master.scene import Scene


class Judge:
    def __init__(self, scene: Scene) -> None:
        self.scene, self._model = scene, trained(scene.house.family)
        self._given = self._model.total(inputs.of_scene(scene))
        self._centers: dict[Ranks, tuple[int, int]] = {}
        self._hands: dict[Ranks, int] = {}
        self._piles: dict[Ranks, int] = {}

    def chance(self, line: Line, stage: int) -> float:
        scene, model = self.scene, self._model
        center, their_need = self._center(line.heights)
        total = self._given + center + self._hand(line.hand) + sum(map(self._pile, line.side))
        total += model.total(inputs.of_prospects(scene, line, their_need, stage))
        return model.chance(total, stage, scene.left, scene.their_left)

    def _center(self, heights: Ranks) -> tuple[int, int]:
        if heights not in self._centers:
            on, their_need = inputs.of_center(self.scene, heights)
            self._centers[heights] = self._model.total(on), their_need
        return self._centers[heights]

    def _hand(self, hand: Ranks) -> int:
        if hand not in self._hands:
            self._hands[hand] = self._model.total(inputs.of_hand(self.scene, hand))
        return self._hands[hand]

    def _pile(self, pile: Ranks) -> int:
        if pile not in self._piles:
            self._piles[pile] = self._model.total(inputs.of_own_pile(self.scene, pile))
        return self._piles[pile]
