from typing import Any

from games.management.site import SiteCommand
from games.members import admission


class Command(SiteCommand):
    help = "Print a link with which people can sign up to a closed site, for seven days."

    def handle(self, *args: Any, **options: Any) -> None:
        self.write_link(f"/sign-up#{admission.invitation()}")
