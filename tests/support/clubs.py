"""Clubs, and seasons that are played by resigning."""

from tests.support.clients import ok


def found(organiser, *members, name="The Tuesday Club"):
    club = ok(organiser.post("/clubs", json={"name": name}), 201)
    for member in members:
        ok(join(member, club))
    for each in (organiser, *members):
        each.id = ok(each.get("/me"))["id"]
    return ok(organiser.get(f"/clubs/{club['id']}"))


def join(player, club):
    return player.post(f"/clubs/{club['id']}/join", json={"code": club["invite_code"]})


def remove(by, club, member):
    return by.delete(f"/clubs/{club['id']}/members/{member.id}")


def appoint(by, club, member, organiser=True):
    return by.patch(f"/clubs/{club['id']}/members/{member.id}", json={"organiser": organiser})


def propose(organiser, club, **terms):
    body = {"name": "Winter", "format": "round_robin", "game": "spite_and_malice", **terms}
    return organiser.post(f"/clubs/{club['id']}/seasons", json=body)


def act(player, season, action, **body):
    return player.post(f"/seasons/{season['id']}/{action}", json=body or None)


def every_page(organiser, *players, name):
    """Give a new club's link, and its pages: its own, its form, and a season at each stage."""
    league = League(organiser, players, playoff=2, name=name)
    club, over = league.club, league.play_out(*players)
    ok(organiser.patch(f"/clubs/{club['id']}", json={"name": name}))
    coming, running = (ok(propose(organiser, club, name=name, playoff=4), 201) for _ in range(2))
    for season in (coming, running):
        for player in players:
            ok(act(player, season, "join"))
    league.season = running
    ok(league.rule(ok(league.act("start"))["pairings"][0], "award", winner=None))
    seasons = (f"/seasons/{each['id']}" for each in (coming, running, over))
    return club["invite_url"], f"/clubs/{club['id']}", f"/clubs/{club['id']}/new-season", *seasons


class League:
    """A season of a new club, whose organiser need not play."""

    def __init__(self, organiser, players, start=True, **terms):
        self.organiser, self.club = organiser, found(organiser, *players)
        self.players = {player.id: player for player in players}
        self.season = ok(propose(organiser, self.club, **terms), 201)
        for player in players:
            ok(act(player, self.season, "join"))
        if start:
            ok(self.act("start"))

    def act(self, action, **body):
        return act(self.organiser, self.season, action, **body)

    def rule(self, pairing, ruling, **body):
        return self.act(f"pairings/{pairing['id']}/{ruling}", **body)

    def look(self):
        return ok(self.organiser.get(f"/seasons/{self.season['id']}"))

    def active(self):
        return [each for each in self.look()["pairings"] if each["status"] == "active"]

    def sides(self, pairing):
        return [self.players.get(each and each["player_id"]) for each in pairing["players"]]

    def between(self, *two):
        """Give their latest pairing."""
        pairings = self.look()["pairings"]
        return [each for each in pairings if set(self.sides(each)) == set(two)][-1]

    def beat(self, winner, loser):
        ok(loser.act({"id": self.between(winner, loser)["current_game"]}, "resign"))

    def draw(self, *two):
        game = {"id": self.between(*two)["current_game"]}
        for player in two:
            ok(player.act(game, "draw"))

    def play_out(self, *best_first):
        while active := self.active():
            self.beat(*sorted(self.sides(active[0]), key=best_first.index))
        return self.look()

    def table(self, *columns):
        rows = self.look()["standings"]
        return [(row["name"], *(row[column] for column in columns)) for row in rows]
