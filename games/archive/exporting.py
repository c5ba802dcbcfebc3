"""Games as exports, as one reader may see them."""

from collections.abc import Iterator, Sequence

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from accounts.models import Block, User
from common.values import Json, timestamp
from games.api.shapes import describe, describe_player
from games.api.standings import summary_of
from games.archive.models import Archive
from games.chat.models import Message
from games.engine.fairness import mix_seed
from games.history import signing
from games.history.export import export, names_of, tell
from games.history.transcript import Told
from games.lists.queries import in_batches
from games.log import store
from games.log.access import secrets_are_open
from games.models import Game


def site_key() -> Ed25519PrivateKey:
    """Derive it from the site's secret, so that there is one key to keep and to back up."""
    seed = salted_hmac("sign games", "", algorithm="sha256").digest()
    return Ed25519PrivateKey.from_private_bytes(seed)


def one(game: Game, user: User | None, with_summary: bool = False) -> Json:
    made = next(_exports([game], user, is_operator=False))
    return _summed_up(made, game) if with_summary else made


def many(games: QuerySet[Game], user: User | None, with_summary: bool = False) -> Iterator[Json]:
    """Give them oldest first. With no user, the reader is the site's operator."""
    for batch in in_batches(games, "created_at"):
        made = _exports(batch, user, is_operator=user is None)
        yield from map(_summed_up, made, batch) if with_summary else made


def _summed_up(made: Json, game: Game) -> Json:
    return made | {"summary": summary_of(game)}


def _exports(games: Sequence[Game], user: User | None, is_operator: bool) -> Iterator[Json]:
    key, transcripts = site_key(), store.transcripts(games)
    archives = Archive.objects.in_bulk([game.pk for game in games if game.importer_id])
    for game in games:
        head = {**describe(game, user), "seats": list(map(describe_player, game.seats))}
        kept = archives[game.pk] if game.importer_id else None
        with_chat = is_operator or game.seat_of(user)
        chat = kept.chat if kept else _chat(game, user) if with_chat else []
        if not secrets_are_open(game):
            seen = tell(head, store.events(game, upto=game.seq), whole=False)
            yield export(head, seen, chat=chat)
            continue
        events = Told(transcripts[game.pk], names_of(head))
        seed = game.given_seed or mix_seed(game.secret, events[0]["data"]["entropy"])
        made = export(head, events, secret=game.secret, seed=seed, chat=chat)
        yield made | {"signature": kept.signature if kept else signing.sign(made, key)}


def _chat(game: Game, reader: User | None) -> list[Json]:
    if not game.messages:
        return []
    seats = {seat.user_id: seat.number for seat in game.seats}
    blocked = Block.objects.filter(user=reader).values("blocked")
    messages = Message.objects.filter(game=game).exclude(user__in=blocked)
    return [{"seat": seats[m.user_id], "at": timestamp(m.at), "text": m.text} for m in messages]
