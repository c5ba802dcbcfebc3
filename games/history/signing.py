"""A site's word that a game was played on it, by these players."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from common.values import Json
from games.engine.fairness import canonical


def identify(key: Ed25519PrivateKey) -> Json:
    return {"algorithm": "Ed25519", "public_key": key.public_key().public_bytes_raw().hex()}


def sign(export: Json, key: Ed25519PrivateKey) -> Json:
    return identify(key) | {"value": key.sign(_statement(export)).hex()}


def holds(export: Json) -> bool:
    signature = export["signature"]
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(signature["public_key"]))
        key.verify(bytes.fromhex(signature["value"]), _statement(export))
    except (InvalidSignature, ValueError):
        return False
    return True


def _statement(export: Json) -> bytes:
    """The last hash stands for the whole log. Without the names, a loser could swap them."""
    seats = [{"guest": seat["guest"], "name": seat["name"]} for seat in export["game"]["seats"]]
    signed = {"hash": export["events"][-1]["hash"], "seats": seats, "seed": export["seed"]}
    return f"cardpost game 1\n{canonical(signed)}".encode()
