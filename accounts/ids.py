import secrets

_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"  # none that are mistaken for another


def new_id(length: int = 16) -> str:
    """Make an unguessable string, of five bits a letter."""
    return "".join(_LETTERS[byte % 32] for byte in secrets.token_bytes(length))
