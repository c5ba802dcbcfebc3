"""The table answers a tap from its own copy of the rules, which must never drift."""

import json

from games.engine.outbound import Viewer
from tests.games.catalog.test_every_game import playout
from tests.support.tables import SPITE

AGREE = """async (steps) => {
  const root = document.querySelector("link[href$='table.css']").href;
  const { objection, mayPass, moveText, SIDE_PILES } = await import(new URL("rules.js", root));
  const { apply } = await import(new URL("effects.js", root));
  return JSON.stringify(JSON.parse(steps).map(({ game, effects }) => {
    const sources = new Set(["payoff", ...SIDE_PILES, ...game.view.players[game.you].hand]);
    const targets = [...SIDE_PILES, ...game.view.center.map((_, n) => `c${n + 1}`)];
    const legal = [...sources].flatMap((source) =>
      targets.filter((to) => !objection(game, source, to)).map((to) => moveText(source, to)));
    if (mayPass(game)) legal.push("pass");
    return { legal: legal.sort(), view: effects.reduce(apply, game).view };
  }));
}"""


def test_the_browser_agrees_with_the_engine_on_legal_moves_and_effects(seated):
    ann, _, _, _ = seated()
    for number in range(24):
        tables, _, log = playout(SPITE, number)
        steps, expected = [], []
        for before, after, event in zip(tables, tables[1:], log[1:], strict=False):
            if event.type == "move":
                you = event.seat
                effects = Viewer(SPITE, you, "ABCD").event(event)["data"]["effects"]
                game = {"you": you, "options": before.options, "view": before.view(you)}
                steps.append({"game": game, "effects": effects})
                counters = {
                    name: game["view"][name] for name in ("turn", "idle_turns")
                }  # not shown
                view = after.view(you) | counters
                expected.append({"legal": sorted(before.legal_moves(you)), "view": view})
        found = json.loads(ann.page.evaluate(AGREE, json.dumps(steps)))
        for browsers, engines in zip(found, expected, strict=True):
            assert browsers == engines
