"""Finished games from a file, kept for whoever brought them."""

from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.ids import new_id
from accounts.models import User
from common.messages import say
from common.refusals import Refusal
from games.archive.models import Archive
from games.engine.events import Event
from games.engine.fairness import canonical, digest, mix_seed
from games.engine.table import Table
from games.history.checked import Checked
from games.history.tags import NO_DATE
from games.log import changes, store
from games.log.access import GameState, find, state_of
from games.models import Game, Seat

MAX_IMPORTS = 20_000


def bring(checked: Checked, user: User) -> tuple[GameState, bool]:
    """Give the game, and whether it is new here."""
    if checked.sealed_until:
        why = say(
            "This try at the deal of the day was exported while it was sealed. Export it again "
            "after {time}.",
            time=checked.sealed_until,
        )
        raise Refusal("not_finished", why)
    if checked.table is None:
        raise Refusal("not_finished", say("Only a finished game can be imported."))
    head, seed = checked.export["game"], checked.export["seed"]
    identity = _identity(user, head["commitment"], seed, head["result"], checked.log)
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)  # so a repeat makes no copy
        kept = Archive.objects.filter(identity=identity).first()
        if kept and not _is_better(checked, kept, user):
            return state_of(kept.game), False
        if kept:
            Game.objects.filter(pk=kept.pk).delete()
        elif settings.RATE_LIMITS and user.imports.count() >= MAX_IMPORTS:
            raise Refusal(
                "too_many_games", say("An account may import {most:,} games.", most=MAX_IMPORTS)
            )
        game = _keep(kept.pk if kept else new_id(), user, checked, checked.table, identity)
    return GameState(game, checked.table), not kept


@transaction.atomic
def delete(game_id: str, user: User) -> None:
    game = find(game_id, user, lock=True)
    if game.importer_id != user.pk:
        raise Refusal("not_imported", say("Only an imported game can be deleted."))
    game.delete()
    changes.remove(game_id, user.pk)


def hand_over(giver: User, taker: User) -> None:
    """Of two copies of one game, the taker keeps her own."""
    for game in giver.imports.all():
        log = store.events(game)
        seed = game.given_seed or mix_seed(game.secret, log[0].data["entropy"])
        identity = _identity(taker, digest(game.secret), seed, game.result, log)
        if not Archive.objects.filter(identity=identity).exists():
            Archive.objects.filter(game=game).update(identity=identity)
            Game.objects.filter(pk=game.pk).update(importer=taker)
            changes.remove(game.pk, giver.pk)
            changes.add(game.pk, [taker.pk])


def _identity(user: User, commitment: str, seed: str, result: object, log: list[Event]) -> str:
    """It is the same from either format, and from either player's copy."""
    moves = [(event.seat, event.data["move"]) for event in log if "move" in event.data]
    return digest(canonical([user.pk, commitment, seed, result, moves]))


def _is_better(checked: Checked, kept: Archive, user: User) -> bool:
    """A signature counts most, then real times, then a seat, then chat."""
    new, seated = checked.export, kept.game.number_of(user) is not None
    has = (
        bool(new["signature"]),
        checked.has_chain,
        new["game"]["you"] is not None,
        len(new["chat"]),
    )
    return has > (bool(kept.signature), not kept.from_text, seated, len(kept.chat))


def _keep(game_id: str, user: User, checked: Checked, table: Table, identity: str) -> Game:
    head, entropy = checked.export["game"], checked.log[0].data["entropy"]
    undated = head["created_at"].startswith(NO_DATE)
    game = Game(
        id=game_id,
        name=head["game"],
        rules_version=head["rules_version"],
        options=head["options"],
        clock=head["clock"],
        vacations=head.get("vacations", True),
        public=False,
        secret=table.secret,
        given_seed=None if table.seed == mix_seed(table.secret, entropy) else table.seed,
        created_at=timezone.now() if undated else datetime.fromisoformat(head["created_at"]),
        importer=user,
    )
    game.seats = [
        Seat(
            game=game,
            number=number,
            bot=seat["bot"] or "",
            bot_account=seat.get("bot_account", False),
            joined=True,
            imported={"name": seat["name"], "guest": seat["guest"], "you": number == head["you"]},
        )
        for number, seat in enumerate(head["seats"])
    ]
    vars(game).update(store.derived(game, table))
    game.save(force_insert=True)
    Seat.objects.bulk_create(game.seats)
    store.transcribe(game, checked.log)
    changes.add(game.pk, [user.pk])
    Archive.objects.create(
        game=game,
        identity=identity,
        from_text=not checked.has_chain,
        chat=[
            {name: said[name] for name in ("seat", "at", "text")} for said in checked.export["chat"]
        ],
        signature=checked.export["signature"],
    )
    return game
