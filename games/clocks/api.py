from typing import Annotated, TypedDict

from accounts.api.route import Route
from accounts.models import User
from common.api.fields import Strict, Whole
from common.api.operations import Needs, operation
from common.values import Json, Time, timestamp
from games.clocks import vacations

TAG = "account"


class NewVacation(Strict):
    days = Whole(min_value=1, max_value=vacations.DAYS_A_YEAR, help_text="Of 24 hours, from now.")


class VacationShape(TypedDict):
    until: Annotated[Time | None, "Null unless I am on vacation."]
    days_left: int
    days_a_year: int


def show_vacation(user: User) -> VacationShape:
    current = vacations.current(user)
    return {
        "until": timestamp(current.until) if current else None,
        "days_left": vacations.days_left(user),
        "days_a_year": vacations.DAYS_A_YEAR,
    }


class MyVacation(Route):
    @operation("get_vacation", Needs("read"))
    def get(self) -> VacationShape:
        """Get my vacation, if I am on one, and the days that I have left."""
        return show_vacation(self.user)

    @operation(
        "begin_vacation", Needs("play"), body=NewVacation, codes="on_vacation no_vacation_days"
    )
    def post(self, body: Json) -> VacationShape:
        """Stop my clock, in every game that allows it. A missed deadline stays missed."""
        vacations.begin(self.user, **body)
        return show_vacation(self.user)

    @operation("end_vacation", Needs("play"))
    def delete(self) -> VacationShape:
        """Come back early. Whole days that are left over are mine again."""
        vacations.end(self.user)
        return show_vacation(self.user)
