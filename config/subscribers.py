"""Who acts on which fact. They are called in this order, and common/facts.py says how."""

from accounts import facts as account
from games.clubs import facts as club
from games.log import facts as game
from games.seasons import facts as season

_NOTICES, _WEBHOOKS = "games.notices.subscribers", "games.webhooks.subscribers"
_SEASONS = "games.seasons.subscribers"
_TO_PLAYERS, _TO_CLUB = "games.notices.seasons.subscribers", "games.notices.clubs.subscribers"
_CLUB_CHANNEL = "games.notices.clubs.channel"

SUBSCRIBERS = {
    account.ConfirmationWanted: [f"{_NOTICES}.confirmation_wanted"],
    account.ResetWanted: [f"{_NOTICES}.reset_wanted"],
    account.Renaming: ["games.log.changes.mark_for_new_name"],
    account.AccessChanged: [
        "games.notices.devices.remove_ended",
        "games.notices.chat_apps.channels.remove_ended",
        "games.webhooks.hooks.remove_ended",
        "games.streams.waking.wake_for_access",
    ],
    account.LockedOut: [
        "games.notices.devices.remove_all",
        f"{_CLUB_CHANNEL}.locked_out",  # before the next, which would tell no organiser
        "games.notices.chat_apps.channels.remove_all",
        "games.webhooks.hooks.switch_all_off",
        "games.sharing.links.locked_out",
    ],
    game.PlayersInvited: [f"{_NOTICES}.players_invited", f"{_WEBHOOKS}.players_invited"],
    game.GameCancelled: [
        f"{_NOTICES}.game_cancelled",
        f"{_WEBHOOKS}.game_over",
        f"{_WEBHOOKS}.match_finished",
    ],
    game.GameStarted: [
        f"{_NOTICES}.game_started",
        f"{_WEBHOOKS}.game_started",
        "games.matches.starting.game_started",
    ],
    game.TurnBegan: [f"{_NOTICES}.turn_began", f"{_WEBHOOKS}.turn_began"],
    game.DeadlineMoved: [f"{_NOTICES}.deadline_moved"],
    game.DeadlineMissed: [f"{_NOTICES}.deadline_missed", f"{_WEBHOOKS}.deadline_missed"],
    game.SeatClaimed: [f"{_NOTICES}.seat_claimed"],
    game.OfferMade: [f"{_NOTICES}.offer_made", f"{_WEBHOOKS}.offer_made"],
    game.GameResumed: [f"{_NOTICES}.game_resumed"],
    game.MessageSent: [f"{_NOTICES}.message_sent", f"{_WEBHOOKS}.message_sent"],
    game.GameFinished: [
        "games.ratings.keeping.game_finished",  # first, for the order of locks
        "games.daily.tries.game_finished",
        f"{_NOTICES}.game_finished",
        f"{_WEBHOOKS}.game_over",
        f"{_SEASONS}.game_finished",
        "games.matches.dealing.game_finished",  # last, since it begins the next game
    ],
    game.MatchWentOn: [f"{_WEBHOOKS}.match_went_on", f"{_SEASONS}.match_went_on"],
    game.MatchFinished: [f"{_WEBHOOKS}.match_finished"],
    game.GameChanged: [
        "games.streams.waking.wake_for_game",
        "games.clocks.scheduling.nudge_if_due",
        "games.log.pipeline.count_moves",
    ],
    club.MemberLeft: [f"{_SEASONS}.member_left", f"{_CLUB_CHANNEL}.organiser_gone"],
    club.OrganiserStoodDown: [f"{_CLUB_CHANNEL}.organiser_gone"],
    club.ClubChanged: ["games.streams.waking.wake_for_club"],
    season.SeasonOpened: [f"{_TO_PLAYERS}.season_opened"],
    season.SeasonBegan: [f"{_TO_CLUB}.season_began"],
    season.PlayersSeated: [f"{_TO_PLAYERS}.players_seated"],
    season.PairingsDecided: [f"{_TO_CLUB}.pairings_decided"],
    season.RulingMade: [f"{_TO_PLAYERS}.ruling_made", f"{_TO_CLUB}.ruling_made"],
    season.PairingUndone: [f"{_TO_PLAYERS}.pairing_undone"],
    season.SeasonCancelled: [f"{_TO_PLAYERS}.season_cancelled", f"{_TO_CLUB}.season_ended"],
    season.SeasonFinished: [f"{_TO_PLAYERS}.season_finished", f"{_TO_CLUB}.season_ended"],
}
