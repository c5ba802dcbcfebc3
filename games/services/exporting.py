"""Games as exports, as one reader may see them."""

from collections.abc import Iterator
from contextlib import suppress

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from accounts.models import User
from games import store
from games.engine.events import timestamp
from games.engine.fairness import digest, mix_seed
from games.engine.options import open_options
from games.engine.rules import Json
from games.history import signing
from games.history.export import export, names_of, tell
from games.models import Archive, Game, Message
from games.services.listing import in_batches


def site_key() -> Ed25519PrivateKey:
    """Derive it from the site's secret, so that there is one key to keep and to back up."""
    seed = salted_hmac("sign games", "", algorithm="sha256").digest()
    return Ed25519PrivateKey.from_private_bytes(seed)


def describe(game: Game, user: User | None) -> Json:
    """Give what an export and the API both say of a game."""
    return {
        "id": game.pk,
        "game": game.name,
        "rules_version": game.rules_version,
        "options": game.options if game.result else open_options(game.rules, game.options),
        "clock": game.clock,
        "vacations": game.vacations,
        "visibility": "public" if game.public else "private",
        "imported": game.importer_id is not None,
        "status": game.status,
        "seq": game.seq,
        "seeded": game.seeded,
        "commitment": digest(game.secret),
        "seats": [
            {"seat": s.number, "name": s.name, "bot": s.bot or None, "guest": s.is_guest}
            for s in game.seats
        ],
        "you": game.number_of(user),
        "result": game.result,
        "created_at": timestamp(game.created_at),
        "updated_at": timestamp(game.updated_at),
    }


def one(game: Game, user: User | None) -> Json:
    return _export(game, user, site_key(), with_chat=bool(game.seat_of(user)))


def many(games: QuerySet[Game], user: User | None) -> Iterator[Json]:
    """Give them oldest first. With no user, the reader is the site's operator."""
    key = site_key()
    for game in in_batches(games, "created_at"):
        with suppress(ObjectDoesNotExist):  # an import that has just been deleted
            yield _export(game, user, key, with_chat=True)


def _export(game: Game, user: User | None, key: Ed25519PrivateKey, with_chat: bool) -> Json:
    head = describe(game, user)
    kept = Archive.objects.get(game=game.pk) if game.importer_id else None
    chat = kept.chat if kept else _chat(game) if with_chat else []
    if not game.result:
        return export(head, tell(head, store.events(game, upto=game.seq)), chat=chat)
    events = store.told(game, names_of(head))
    seed = game.given_seed or mix_seed(game.secret, events[0]["data"]["entropy"])
    made = export(head, events, secret=game.secret, seed=seed, chat=chat)
    made["signature"] = kept.signature if kept else signing.sign(made, key)
    return made


def _chat(game: Game) -> list[Json]:
    seats = {seat.user_id: seat.number for seat in game.seats}
    messages = Message.objects.filter(game=game) if game.messages else ()
    return [{"seat": seats[m.user_id], "at": timestamp(m.at), "text": m.text} for m in messages]
