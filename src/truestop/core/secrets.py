"""What is secret, for errors, logs, saved runs and cassettes alike, and how it is blanked in text.

A secret is known by the name that it goes under. In doubt, a value is a secret.
"""

import os
import re
import threading
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from urllib.parse import quote_plus

from truestop.core.lazy_patterns import lazy

_BLANK = "[redacted]"
_SHORTEST_KEY = 8
_MOST_REMEMBERED = 1024

# These names mean a secret wherever they stand, even in a JSON body.
_CREDENTIAL = lazy(
    r"(authorization|token|secret|password|passwd|credentials?|assertion|cookie"
    r"|(api|access|private|secret|subscription)[-_]?keys?)$",
    re.IGNORECASE,
)
# These do so in a header, a query or a form. In JSON they are ordinary, like the signature of thinking.
_SECRET_FIELD = lazy(r"^(key|sig|pwd|auth|appid)$|signature$", re.IGNORECASE)
# These do so there only with a value that is long enough for a key.
_DOUBTFUL_FIELD = lazy(
    r"(?<!idempotency-)key(?!word)|auth(?!or(?!i[sz]))|token(?!iz)|secret|passw|cookie|credential|signature|^code$",
    re.IGNORECASE,
)
# Beside credentials, these hold a secret in the environment.
_SECRET_VARIABLE = lazy(r"(KEY|_PWD|TOKEN_BEDROCK)$", re.IGNORECASE)

# A passphrase can look like a field's name, so it takes the name or the last word to tell them apart.
_FIELD_NAME = lazy(r"[A-Za-z][a-z]{0,14}(?:[_.-][a-z]{2,15}|[A-Z][a-z]{1,14}|ID){1,3}|[A-Z]{2,15}(?:_[A-Z]{2,15}){1,3}")
_LAST_WORD_OF_A_FIELD = lazy(
    r"(?:[_.-]|(?-i:(?=[A-Z])))(id|uuid|name|at|date|time|timestamp|type|number|status|index|count|total|error)$",
    re.IGNORECASE,
)
_KEY_OF_DATA = lazy(r"(partition|sort|range|row|foreign|shard|group|join|routing|cache)[-_]?key$", re.IGNORECASE)
_SPEAKS_OF_SECRETS = lazy(
    r"token|secret|pass|pwd|api|access|private|subscription|master|admin|auth|signing|crypt|licen[cs]e", re.IGNORECASE
)
_CALLS_ITSELF_SECRET = lazy(r"secret|passw|^sk[-_]", re.IGNORECASE)
_CREDENTIALS_FILE = lazy(r"[\w./~\\: -]+\.(json|pem|p12)")
_PROGRAM_TEXT = lazy(r"[\n(){}]")
# A stand-in such as api_key="anything" is no secret, and blanking it everywhere would spoil ordinary text.
_PLAIN_WORD = lazy(r"[A-Z]?[a-z]{1,15}")

# The first form is a password that holds a slash, a question mark or a hash, which people often leave unescaped.
_URL_CREDENTIALS = lazy(r"""(?<=://)(?:[^\s/:@\["]*+:(?!\d+\b)[^\s"'@]{0,200}+@)?(?:[^\s/?#"<>@]*+@)*+""")
_QUERY_FIELD = lazy(r"""(?<=[?&;])([\w.-]{1,64}+)=([^\s&#"'<>)]++)""")
_LABELLED_SECRET = lazy(r"""\b(Bearer (?=[\w.~+/=-]{16})|password=(?!["']))[^\s&;,"')]++""", re.IGNORECASE)

_remembered: dict[str, None] = {}  # An ordered set, the longest unused first.
_lock = threading.Lock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release)


def redacted(text: str, also: Iterable[str] = ()) -> str:
    """Return the text with secrets blanked, in time linear in its length.

    Those are `also`, the keys that models were given or have sent, the values of environment variables with names
    such as `*_API_KEY`, and a URL's credentials and key-like query values.
    """
    return _redacted(text, _known_secrets(), also)


def redactor() -> Callable[[str], str]:
    """Return `redacted` for many texts. It looks the known secrets up only once."""
    return partial(_redacted, known=_known_secrets())


def _redacted(text: str, known: list[str], also: Iterable[str] = ()) -> str:
    secrets = {secret for secret in known if secret in text and not is_ordinary(secret)}.union(also)
    for secret in sorted(secrets, key=len, reverse=True):  # One secret may hold another.
        text = text.replace(secret, _BLANK)
    text = _URL_CREDENTIALS.sub(_blanked_credentials, text)
    text = _QUERY_FIELD.sub(_blanked_field, text)
    return _LABELLED_SECRET.sub(rf"\1{_BLANK}", text)


def redact_chain(error: BaseException) -> None:
    """Blank the secrets in the messages of an exception, and of each one that led to it."""
    for link in chain_of(error):
        link.args = tuple(redacted(arg) if type(arg) is str else arg for arg in link.args)


def chain_of(error: BaseException) -> Iterator[BaseException]:
    """Yield an exception, and each one that led to it."""
    waiting: list[BaseException | None] = [error]
    seen = set()
    while waiting:
        link = waiting.pop()
        if link is None or id(link) in seen:
            continue
        seen.add(id(link))
        yield link
        waiting += [link.__cause__, link.__context__]


def remember(*keys: object) -> tuple[str, ...]:
    """Have `redacted` blank these keys from now on, and return each spelling that it will look for."""
    words: list[str] = []
    for key in keys:
        if isinstance(key, str):
            words += spellings(key)
    with _lock:
        for word in words:
            _remembered.pop(word, None)
            _remembered[word] = None
        while len(_remembered) > _MOST_REMEMBERED:
            longest_unused = next(iter(_remembered))
            del _remembered[longest_unused]
    return tuple(words)


def is_credential(name: str) -> bool:
    """Return True if this name means a secret wherever it stands."""
    return bool(_CREDENTIAL.search(name))


@lru_cache(maxsize=256)  # Every request has the same headers.
def may_hold_secret(name: str) -> bool:
    """Return True if a header, a query's field or a form's field of this name is secret with some values."""
    return _is_secret_field(name) or bool(_DOUBTFUL_FIELD.search(name))


def is_secret(name: str, value: str) -> bool:
    """Return True if this header, or this field of a query or a form, holds a secret."""
    if not may_hold_secret(name) or _is_plainly_no_key(name, value):
        return False
    return _is_secret_field(name) or len(value) >= _SHORTEST_KEY


def secret_values(fields: Iterable[tuple[str, str]]) -> list[str]:
    """Return the secrets among headers or a query's fields."""
    return [value for name, value in fields if is_secret(name, value)]


def secrets_in_environment() -> Iterator[str]:
    """Yield each spelling of the secrets that environment variables hold."""
    for name, value in os.environ.items():
        has_secret_name = is_credential(name) or _SECRET_VARIABLE.search(name)
        if has_secret_name and not _is_plainly_no_key(name, value.strip()):
            yield from spellings(value)


@lru_cache(maxsize=256)  # Every request has the same key.
def spellings(value: str) -> tuple[str, ...]:
    """Return the forms in which a secret may show. A scheme such as `Bearer`, or a stray line break, may be gone."""
    words = [word for word in value.split() if len(word) >= _SHORTEST_KEY]
    return tuple(form for word in words for form in {word, quote_plus(word, errors="replace")})


def is_ordinary(secret: str) -> bool:
    """Return True if the secret is too short or too plain to be blanked wherever it shows."""
    return len(secret) < _SHORTEST_KEY or bool(_PLAIN_WORD.fullmatch(secret))


def _known_secrets() -> list[str]:
    with _lock:
        known = list(_remembered)
    return [*known, *secrets_in_environment()]


def _blanked_credentials(credentials: re.Match[str]) -> str:
    if not credentials[0]:  # The pattern also matches a URL that has none.
        return ""
    return f"{_BLANK}@"


def _blanked_field(field: re.Match[str]) -> str:
    name, value = field.groups()
    if len(value) >= _SHORTEST_KEY and is_secret(name, value):
        return f"{name}={_BLANK}"
    return field[0]


def _is_secret_field(name: str) -> bool:
    """Return True if a header or a field of this name is secret however short its value is."""
    return is_credential(name) or bool(_SECRET_FIELD.search(name))


def _is_plainly_no_key(name: str, value: str) -> bool:
    """Return True for a program that is sent as `code`, the path of a file of credentials, or a field's name."""
    if name.lower() == "code" and _PROGRAM_TEXT.search(value):
        return True
    if name.lower().endswith("credentials"):
        return bool(_CREDENTIALS_FILE.fullmatch(value))
    return _names_a_field(name, value)


def _names_a_field(name: str, value: str) -> bool:
    """Return True if the value is the name of a field of some data, as in `PARTITION_KEY=customer_id`."""
    if not _FIELD_NAME.fullmatch(value) or _CALLS_ITSELF_SECRET.search(value):
        return False
    if _KEY_OF_DATA.search(name):
        return True
    if is_credential(name) or _SPEAKS_OF_SECRETS.search(name):
        return False
    return bool(_LAST_WORD_OF_A_FIELD.search(value))
