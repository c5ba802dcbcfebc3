import re

import polib
import pytest
from django.conf import settings

from tools import extracting, messages
from tools.extracting import Found, NotWrittenOut


@pytest.fixture(scope="module")
def found():
    return extracting.messages(messages.ROOT)


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES[1:]])
def test_a_catalog_has_every_message_with_its_placeholders_and_is_compiled(language, found):
    catalog = messages.updated(language, found)
    assert list(messages.faults(catalog)) == []
    files = messages.files_of(language, catalog)
    assert [file.name for file in files if file.read_bytes() != files[file]] == [], "make messages"


def test_french_has_a_space_before_a_colon_and_the_like():
    catalog = polib.pofile(str(messages.catalog_of("fr")))
    texts = [text for each in catalog for text in (each.msgstr, *each.msgstr_plural.values())]
    prose = [re.sub(r'"[^"]*":?', '""', text) for text in texts]  # straight quotes hold code
    assert [text for text in prose if re.search(r"\S[:;?!](\s|$)", text)] == []


@pytest.mark.parametrize(
    ("english", "other", "fault"),
    [
        ("Hello", "", "lacks"),
        ("Hello, {name}", "Hallo, {Name}", "other placeholders"),
        ("Hello, {name}", "Hallo, {name} }", "other placeholders"),
        ("{most:,} games", "{most} Partien", "other placeholders"),
        ("Hello, %(name)s", "Hallo", "other placeholders"),
        ('<a href="/">Home</a>', '<a href="//elsewhere">Start</a>', "other placeholders"),
    ],
)
def test_a_fault_in_a_catalog_is_found(english, other, fault):
    (said,) = messages.faults([polib.POEntry(msgid=english, msgstr=other)])
    assert fault in said


def write(root, name, text):
    (file := root / "games" / name).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def test_messages_are_found_in_python_scripts_and_templates(tmp_path):
    write(tmp_path, "a.py", 'say("One " "two"); say_count("a card", "{count} cards", n)')
    write(tmp_path, "b.js", """`${sayAs("poker", 'Say "call"')}`; sitting.say(move);""")
    write(
        tmp_path, "templates/c.html", "{% blocktranslate %}It's {{ name }}{% endblocktranslate %}"
    )
    assert list(extracting.messages(tmp_path)) == [
        Found("One two"),
        Found("a card", "{count} cards"),
        Found('Say "call"', context="poker"),
        Found("It's %(name)s"),
    ]


@pytest.mark.parametrize(
    ("name", "text"), [("a.py", 'say(f"{x}")'), ("b.js", "say(`a`)"), ("b.js", 'say("a" + b)')]
)
def test_a_message_that_is_not_written_out_is_refused(tmp_path, name, text):
    write(tmp_path, name, text)
    with pytest.raises(NotWrittenOut, match=f"{name}, line 1"):
        extracting.messages(tmp_path)
