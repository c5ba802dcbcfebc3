"""The games. A new one is a package here and a line in `_RULES`."""

from typing import Any

from games.catalog.speed.rules import Speed
from games.catalog.spider.rules import Spider
from games.catalog.spit_in_the_ocean.rules import SpitInTheOcean
from games.catalog.spite_and_malice.rules import SpiteAndMalice
from games.catalog.spoons.rules import Spoons
from games.engine.rules import Rules

# Oldest first. Every version stays for good, since stored games replay by theirs.
_RULES: list[Rules[Any]] = [
    SpiteAndMalice(),
    Spider(),
    SpitInTheOcean(),
    Spoons(),
    Speed(),
]

GAMES = {rules.name: rules for rules in _RULES}  # the version that new games get
VERSIONS = {(rules.name, rules.version): rules for rules in _RULES}
