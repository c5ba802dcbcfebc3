from functools import partial
from typing import Annotated, Any, TypedDict

from django.contrib import auth
from django.db import transaction
from rest_framework import serializers

from accounts import credentials, guests, users
from accounts.api.route import Route
from accounts.api.shapes import AccountShape, show_account
from accounts.models import Block
from common.api.allowances import COSTLY
from common.api.fields import Email, Flag, Strict, Text, Whole, password_field
from common.api.operations import NOTHING, PROVING, Needs, operation
from common.api.pages import page
from common.languages import translated
from common.messages import isolated, say
from common.refusals import Invalid, Refusal
from common.shapes import Page
from common.values import Json, Time, timestamp
from games.members import admission, blocking, bot_accounts, deletion, merging

TAG = "account"


def _invitation() -> Text:
    return Text(
        required=False,
        allow_blank=True,
        max_length=200,
        help_text="On a closed site: the operator's invitation, or a game's or a club's code.",
    )


def _bot() -> Flag:
    return Flag(required=False, help_text="A program plays for this account. Opponents see that.")


class NewAccount(Strict):
    username = Text(max_length=200)
    password = password_field()
    email = Email(required=False, allow_blank=True, allow_null=True, max_length=254)
    invitation = _invitation()
    bot = _bot()


class Named(Strict):
    name = Text(
        required=False,
        allow_blank=True,
        max_length=200,
        help_text="A guest's name, which need not be unique.",
    )


class NewGuest(Named):
    invitation = _invitation()


class AccountChange(Named):
    username = Text(required=False, max_length=200)
    email = Email(required=False, allow_blank=True, allow_null=True, max_length=254)
    bot = _bot()
    password = password_field(
        required=False, help_text="To change `email` with a token that is narrow, or expires."
    )


class NewBlock(Strict):
    """Either a username, or a game and a seat in it."""

    user = Text(required=False, max_length=200)
    game = Text(required=False, max_length=16)
    seat = Whole(required=False, min_value=0, max_value=100)

    def validate(self, attrs: Any) -> Any:
        if set(attrs) not in ({"user"}, {"game", "seat"}):
            raise serializers.ValidationError(translated(say('Give "user", or "game" and "seat".')))
        return attrs


class OtherGuest(Strict):
    return_code = Text(max_length=100, help_text="After the # of that guest's `return_url`.")


class DeletionShape(TypedDict):
    consequences: Annotated[list[str], "A sentence for each."]


class BlockShape(TypedDict):
    id: str
    name: str
    guest: bool
    created_at: Time


def show_block(block: Block) -> BlockShape:
    return {
        "id": block.pk,
        "name": block.blocked.name,
        "guest": block.blocked.is_guest,
        "created_at": timestamp(block.created_at),
    }


class Accounts(Route):
    @operation(
        "create_account",
        PROVING,
        body=NewAccount,
        status=201,
        codes="invitation_needed username_taken",
    )
    def post(self, body: Json) -> AccountShape:
        """Sign up. A guest who does so keeps her games, and stays signed in."""
        invitation, is_bot = body.pop("invitation", ""), body.pop("bot", False)
        if self.caller and self.caller.is_guest:
            user = users.sign_up(**body, guest=self.caller)
            auth.update_session_auth_hash(self.request._request, user)
        else:
            user = admission.admit(invitation, self.place, partial(users.sign_up, **body))
        users.note_language(user, self.language)
        if is_bot:
            bot_accounts.mark(user, True)
        return show_account(user, self.site)


class Guests(Route):
    @operation(
        "create_guest",
        NOTHING._replace(csrf=True),
        body=NewGuest,
        status=201,
        codes="invitation_needed already_signed_in",
    )
    def post(self, body: Json) -> AccountShape:
        """Become a guest, in this browser."""
        if self.caller:
            raise Refusal(
                "already_signed_in",
                say("You are already here as {name}.", name=isolated(self.caller.name)),
            )
        invitation = body.pop("invitation", "")
        guest = admission.admit(invitation, self.place, partial(guests.admit, **body))
        users.note_language(guest, self.language)
        auth.login(self.request._request, guest)
        return show_account(guest, self.site)


class Me(Route):
    @operation("get_me", Needs("read"))
    def get(self) -> AccountShape:
        """Get my account."""
        return show_account(self.user, self.site)

    @operation(
        "update_me",
        Needs("account"),
        body=AccountChange,
        codes="password_needed wrong_password account_needed username_taken",
    )
    def patch(self, body: Json) -> AccountShape:
        """Change my name, my address or whether I am a bot. A new address is then confirmed."""
        assert self.grant
        if password := body.pop("password", None):
            credentials.confirm(self.user, password, self.place)
        elif "email" in body and not self.grant.is_whole:
            raise Refusal(
                "password_needed",
                say(
                    'An address can reset the password, so this token must send "password" with it.'
                ),
            )
        with transaction.atomic():
            if "bot" in body:
                bot_accounts.mark(self.user, body.pop("bot"))
            users.update(self.user, **body)
        return show_account(self.user, self.site)

    @operation("delete_me", Needs("account"), status=204)
    def delete(self) -> None:
        """Resign my games and erase my account. Opponents keep their histories."""
        deletion.delete_account(self.user)


class MyDeletion(Route):
    @operation("preview_deletion", Needs("account"))
    def get(self) -> DeletionShape:
        """Get all that deleting my account would do. This changes nothing."""
        return {"consequences": deletion.consequences(self.user)}


class Merge(Route):
    @operation(
        "merge_guest",
        Needs("account", allowance=COSTLY),
        body=OtherGuest,
        codes="bad_link account_closed",
    )
    def post(self, body: Json) -> AccountShape:
        """Take over the games of a guest who is also me. That guest's link then ends."""
        assert self.grant
        try:
            guest = guests.recognise(body["return_code"])
        except Refusal as refusal:  # a 401 would say that the caller is not signed in
            code = refusal.code.replace("bad_credentials", "bad_link")
            raise Refusal(code, refusal.detail, "return_code") from None
        if guest == self.user:
            raise Invalid("return_code", say("That is your own link. Give the other guest's."))
        merging.merge(guest, self.user, with_address=self.grant.is_whole)
        return show_account(self.user, self.site)


class Blocks(Route):
    @operation("list_blocks", Needs("account"))
    def get(self) -> Page[BlockShape]:
        """List the people whom I block."""
        mine = self.user.blocks.select_related("blocked").order_by("-created_at")
        return page(map(show_block, mine), self.request)

    @operation(
        "block",
        Needs("account"),
        body=NewBlock,
        status=201,
        codes="not_found unknown_user too_many_blocks",
    )
    def post(self, body: Json) -> BlockShape:
        """Block someone: no new games with them, and none of their chat."""
        return show_block(blocking.block(self.user, **body))


class OneBlock(Route):
    @operation("unblock", Needs("account"), status=204)
    def delete(self, id: str) -> None:
        """Lift a block."""
        blocking.unblock(self.user, id)
