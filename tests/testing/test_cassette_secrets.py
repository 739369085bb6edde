"""Cassettes go by the same list of secrets as errors and logs, and replay whichever list they were recorded with."""

import json

import httpx2
import pytest
import yaml
from wire import model_on, whole

from truestop import InvalidRequestError, ReActExecutor
from truestop.testing import Call, CassetteMissError, HttpReply, Reply, ScriptedModel, read_cassette, use_cassette

SECRET = "Zq8Lm2Xv/9Rt4Kp7w=="
NAMES = ["code", "auth", "appid", "pwd", "key", "sig", "access_token", "client_assertion", "auth_code", "X-Signature"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "test.yaml"


def write_as_it_is(path, *exchanges):
    """Write a cassette that nothing has scrubbed. Each exchange is a URL, a request's body and a reply's text."""
    interactions = [
        {
            "request": {"method": "POST", "uri": str(url), "body": json.dumps(body)},
            "response": {"status": {"code": 200}, "body": {"string": text}},
        }
        for url, body, text in exchanges
    ]
    path.write_text(yaml.safe_dump({"interactions": interactions, "metadata": {"truestop_format": 1}}))


@pytest.mark.parametrize("name", NAMES)
async def test_what_an_error_hides_a_cassette_hides_too(server, path, name):
    def fetch() -> str:
        """Fetch."""
        raise OSError(f"No reply from {httpx2.URL(server.url, params={name: SECRET})}")

    result = await ReActExecutor(ScriptedModel([Call("fetch"), "Sorry."]), [fetch]).run("Fetch.")
    server.play([whole({"echo": SECRET}), whole({})])
    with use_cassette(path, record=True):
        async with httpx2.AsyncClient() as client:
            await client.post(server.url, params={name: SECRET}, json={})
            await client.post(server.url, data={name: SECRET[::-1]})
    stored = path.read_text() + result.to_json()
    assert "Zq8Lm2Xv" not in stored and "vX2mL8qZ" not in stored


def test_a_secret_header_or_variable_is_blanked_where_it_shows(server, path, monkeypatch):
    monkeypatch.setenv("DB_PASSWORD", "from-the-environment-1")
    monkeypatch.setenv("PARTITION_KEY", "customer_id")
    server.play(["ok"])
    headers = {"Helicone-Auth": "Bearer from-a-header-1", "x-sort-key": "created_at"}
    with use_cassette(path, record=True):
        model = model_on(server, extra_headers=headers)
        model.chat_sync("from-the-environment-1 from-a-header-1 customer_id created_at")
    assert "redacted redacted customer_id created_at" in path.read_text()


def test_ordinary_fields_of_a_reply_survive(server, path):
    error = {"code": "invalid_value_42", "max_tokens": "not-a-number", "key": "messages.0", "pwd": "/home/me"}
    server.play([Reply("Hello", thinking="Hm."), whole({"error": error}, 400)])
    model = model_on(server, "anthropic")
    with use_cassette(path, record=True):
        recorded = model.chat_sync("hi")
        with pytest.raises(InvalidRequestError):
            model.chat_sync("again")
    assert [value for value in error.values() if value not in path.read_text()] == []
    with use_cassette(path):
        assert model.chat_sync("hi").content == recorded.content


@pytest.mark.parametrize("stand_in", [SECRET, "test", ""])
@pytest.mark.parametrize("name", ["code", "appid", "auth_code"])
def test_a_replay_may_have_a_stand_in_for_a_secret(server, path, name, stand_in):
    server.play([whole({"ok": True})])
    with use_cassette(path, record=True):
        httpx2.post(server.url, params={name: SECRET, "token_count": 3}, json={})
    with use_cassette(path):
        assert httpx2.post(server.url, params={name: stand_in, "token_count": 3}, json={}).json() == {"ok": True}


def test_a_value_that_is_no_key_still_tells_requests_apart(server, path):
    server.play([whole("Norway"), whole("Peru")])
    with use_cassette(path, record=True):
        for code in ("NO", "PE"):
            httpx2.post(server.url, params={"code": code}, json={})
    with use_cassette(path):
        with pytest.raises(CassetteMissError, match=r"\+code=FR"):
            httpx2.post(server.url, params={"code": "FR"}, json={})
        assert httpx2.post(server.url, params={"code": "PE"}, json={}).json() == "Peru"


@pytest.mark.parametrize("name", ["code", "auth", "appid", "pwd"])
def test_a_cassette_that_holds_a_secret_replays(server, path, name):
    url = httpx2.URL(f"{server.url}/a", params={name: SECRET})
    body = {"said": f"Use {SECRET}, from-a-header-1"}
    write_as_it_is(path, (f"{server.url}/b", body, "before"), (url, {}, "with it"), (f"{server.url}/b", body, "after"))
    with use_cassette(path), httpx2.Client(headers={"Helicone-Auth": "from-a-header-1"}) as client:
        assert client.post(f"{server.url}/b", json=body).text == "before"
        assert client.post(url, json={}).text == "with it"
        assert client.post(f"{server.url}/b", json=body).text == "after"


def test_requests_that_differ_in_a_stored_secret_get_their_own_replies_in_any_order(server, path):
    first, second = (f"{server.url}/a?code=ORDER-000{number}" for number in (1, 2))
    write_as_it_is(path, (first, {}, "first"), (second, {}, "second"))
    with use_cassette(path):
        assert [httpx2.post(url, json={}).text for url in (second, first)] == ["second", "first"]


def test_a_cassette_in_which_a_fields_name_was_blanked_replays(server, path):
    write_as_it_is(path, (f"{server.url}/a", {"by": "redacted", "then": "redacted"}, "rows"))
    with use_cassette(path):
        body = {"by": "customer_id", "then": "created_at"}
        reply = httpx2.post(f"{server.url}/a?key=customer_id", json=body, headers={"x-sort-key": "created_at"})
    assert reply.text == "rows"


@pytest.mark.parametrize(
    "stream",
    [
        'data: {"n": 1}\n\ndata: FIELD\n\ndata: [DONE]\n\n',
        '{"n": 1}\nFIELD\n',
        'data: {"session":\ndata: FIELD}\n\n',
        'data: {"n": 1}\rdata: FIELD\r',
        'data: {"logprob": -Infinity, "session": FIELD}\n\n',
        "data: not JSON\n\ndata: FIELD\n\n",
        'data: {"cut":\ndata: FIELD',
    ],
    ids=["events", "JSON lines", "an event of two lines", "bare CR", "infinity", "after damage", "after a cut"],
)
def test_a_secret_in_a_stream_is_blanked(server, path, stream):
    body = stream.replace("FIELD", json.dumps({"access_token": SECRET}))
    server.play([HttpReply(body.encode(), "text/event-stream")])
    with use_cassette(path, record=True):
        httpx2.post(server.url, json={})
    (exchange,) = read_cassette(path).exchanges
    assert exchange.reply.body.decode() == body.replace(SECRET, "redacted")
