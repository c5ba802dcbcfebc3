from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import outputs, shapes
from games.api.access import NOTHING, Route
from games.api.openapi.document import document
from games.api.people.outputs import site
from games.api.people.shapes import Site as SiteShape


class Catalog(Route):
    needs = {"GET": NOTHING}

    @extend_schema("list_catalog", responses=shapes.page_of(shapes.CatalogEntry))
    def get(self, request: Request) -> Response:
        """List the games, with their seats, bots and options."""
        return Response(outputs.page(outputs.catalog(), request))


class Site(Route):
    needs = {"GET": NOTHING}

    @extend_schema("get_site", responses=SiteShape)
    def get(self, request: Request) -> Response:
        """Get how this site is set up."""
        return Response(site())


class OpenAPI(Route):
    needs = {"GET": NOTHING}

    @extend_schema("get_openapi", responses=dict)
    def get(self, request: Request) -> Response:
        """Get this document."""
        return Response(document())
