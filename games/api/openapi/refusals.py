"""The error codes that each operation can give. The tests hold every response to these."""

FROM_ANY = (
    *("bad_request", "malformed_json", "bad_token", "method_not_allowed", "too_slow"),
    *("too_large", "invalid", "rate_limited", "server_error", "unavailable"),
)

_SEATED = "not_seated game_over"
_PLAYING = f"{_SEATED} not_started left_game"
_ACTING = f"{_PLAYING} stale"
_SITTING = "blocked too_many_games"

# Those that follow from its sign-in, its scope, its path or its headers are not repeated here.
OWN = {
    "create_account": "invitation_needed username_taken",
    "update_me": "password_needed wrong_password account_needed username_taken",
    "change_password": "wrong_password",
    "reset_password": "bad_link",
    "confirm_address": "bad_link",
    "create_guest": "invitation_needed already_signed_in",
    "sign_in": "bad_credentials",
    "create_token": "bad_credentials password_needed account_needed too_many_tokens",
    "register_app": "account_needed too_many_apps",
    "create_webhook": "account_needed too_many_webhooks",
    "add_device": "too_many_devices",
    "begin_vacation": "on_vacation no_vacation_days",
    "block": "not_found unknown_user too_many_blocks",
    "list_lobby": "not_authenticated",
    "create_game": f"{_SITTING} unknown_user",
    "join_game": f"{_SITTING} game_over no_free_seat already_seated",
    "decline_game": f"{_SEATED} already_started already_seated",
    "cancel_game": f"{_SEATED} already_started not_creator",
    "rematch": f"{_SITTING} not_seated cannot_rematch",
    "make_moves": f"{_ACTING} not_your_turn illegal_move reveals_cards",
    "undo_move": f"{_ACTING} cannot_undo",
    "resign_game": f"{_SEATED} left_game stale",
    "claim_game": f"{_ACTING} cannot_claim",
    "agree_draw": f"{_ACTING} cannot_draw too_many_offers",
    "agree_pause": f"{_ACTING} cannot_pause too_many_offers",
    "resume_game": f"{_ACTING} not_paused",
    "give_time": f"{_ACTING} cannot_extend too_many_offers",
    "update_seat": _SEATED,
    "get_hint": f"{_PLAYING} no_hints not_your_turn csrf_failed",
    "review_game": "no_review",
    "list_messages": "not_seated",
    "send_message": f"{_SEATED} not_started chat_full",
    "update_chat": f"{_SEATED} not_started",
    "stream_game": "stale too_many_streams",
    "stream_my_games": "too_many_streams",
    "import_game": "bad_file newer_format not_finished not_verified too_many_games",
    "delete_import": "not_imported",
}
