"""A native app that signs a player in by OAuth, and moves for her: desktop_app.py SITE CLIENT_ID

It needs `pip install authlib requests`, and the redirect URI http://127.0.0.1/back.
"""

import secrets
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

import requests
from authlib.integrations.requests_client import OAuth2Session

SITE, CLIENT_ID = sys.argv[1].rstrip("/"), sys.argv[2]
came_back: list[str] = []


class Back(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        came_back.append(self.path)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"You can close this page.")


endpoints = requests.get(f"{SITE}/.well-known/oauth-authorization-server").json()
with HTTPServer(("127.0.0.1", 0), Back) as loopback:
    app = OAuth2Session(
        CLIENT_ID,
        scope="read play",
        redirect_uri=f"http://127.0.0.1:{loopback.server_port}/back",
        code_challenge_method="S256",
        token_endpoint=endpoints["token_endpoint"],  # with which it refreshes by itself
    )
    verifier = secrets.token_urlsafe(48)
    url, state = app.create_authorization_url(
        endpoints["authorization_endpoint"], code_verifier=verifier
    )
    print("Open this in your browser:", url, flush=True)
    while not came_back:
        loopback.handle_request()
app.fetch_token(authorization_response=came_back[0], state=state, code_verifier=verifier)

game = app.post(f"{SITE}/api/v1/games", json={"game": "spider"}).json()
game = app.post(f"{SITE}/api/v1/games/{game['id']}/moves", json={"moves": ["deal"]}).json()
print(f"{game['seats'][0]['name']} has dealt a row in {SITE}/games/{game['id']}")
