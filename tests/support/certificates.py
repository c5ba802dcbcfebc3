"""A private CA, and a certificate from it for a server on loopback."""

import ssl

import trustme


class Certificates:
    def __init__(self, folder, name="127.0.0.1"):
        authority = trustme.CA()
        issued = authority.issue_cert(name)
        self.ca, self.server = folder / "ca.pem", folder / "server.pem"
        authority.cert_pem.write_to_path(self.ca)
        issued.private_key_and_cert_chain_pem.write_to_path(self.server)
        self.context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        issued.configure_cert(self.context)
