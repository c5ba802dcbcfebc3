"""A real SMTP server on loopback."""

import asyncio
import email
import email.policy
import re
from contextlib import contextmanager

from aiosmtpd.controller import Controller

from bench.rig.processes import free_port
from tests.support.waiting import wait_for


class Mailbox:
    def __init__(self):
        self.messages, self.attempts = [], 0
        self.answer, self.hangs = "250 OK", False
        self.refusals = {}  # of the commands MAIL and RCPT

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = None if "MAIL" in self.refusals else address
        return self.refusals.get("MAIL", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusals.get("RCPT", "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.attempts += 1
        while self.hangs:
            await asyncio.sleep(0.02)
        if self.answer.startswith("2"):
            message = email.message_from_bytes(envelope.content, policy=email.policy.default)
            assert envelope.rcpt_tos == [message["To"]]
            self.messages.append(message)
        return self.answer

    def to(self, address, subject=""):
        return [
            each for each in self.messages if each["To"] == address and subject in each["Subject"]
        ]

    def wait(self, address, subject):
        return wait_for(lambda: self.to(address, subject))[-1]

    def take(self):
        """Give the address and subject of each message, and forget them."""
        taken, self.messages = self.messages, []
        return sorted((each["To"].partition("@")[0], each["Subject"]) for each in taken)


def text_of(message):
    return message.get_body("plain").get_content().replace("\r\n", "\n")


def link_in(message):
    return re.search(r"https?://\S+", text_of(message))[0]


@contextmanager
def running_mailbox(**how):
    mailbox = Mailbox()
    mailbox.port = free_port()
    mailbox.url = f"smtp://127.0.0.1:{mailbox.port}"
    controller = Controller(mailbox, "127.0.0.1", mailbox.port, **how)
    controller.start()
    try:
        yield mailbox
    finally:
        mailbox.hangs = False
        controller.stop()
