import pytest
from wire import model_on, results_in

from truestop import ChatModel, ReActExecutor
from truestop.core.secrets import redacted
from truestop.providers.vendors import VENDORS
from truestop.testing import Call, ScriptedModel


@pytest.mark.parametrize("variable", sorted({name for vendor in VENDORS.values() for name in vendor.key_variables}))
def test_each_vendors_key_is_blanked(variable, monkeypatch):
    monkeypatch.setenv(variable, " from/the+environment\n")
    assert redacted("Sent 'from/the+environment' as from%2Fthe%2Benvironment") == "Sent '[redacted]' as [redacted]"


async def test_keys_that_a_model_was_given_are_blanked(server):
    server.play(["ok"])
    ChatModel("openai:m", api_key="never-sent-1")
    ChatModel("ollama:m", base_url="https://me:url-pass%40word@example.com?code=url-code-1")
    await model_on(server, extra_headers={"Helicone-Auth": "Bearer header-key-1", "x-title": "my-own-app"}).chat("hi")
    shown = redacted("never-sent-1 url-pass@word url-code-1 header-key-1 my-own-app")
    assert shown == "[redacted] " * 4 + "my-own-app"


@pytest.mark.parametrize(
    ("text", "blanked"),
    [
        ("postgresql://shop:hunter2@db/shop", "postgresql://[redacted]@db/shop"),
        ("redis://:p@ss@cache:6379/0 failed", "redis://[redacted]@cache:6379/0 failed"),
        ("mysql://me:a/b#c?d@db/shop", "mysql://[redacted]@db/shop"),
        ("https://a-token@example.com/repo.git", "https://[redacted]@example.com/repo.git"),
        (
            "for url 'https://a.example/v1?q=x&apiKey=abcd1234'.",
            "for url 'https://a.example/v1?q=x&apiKey=[redacted]'.",
        ),
        ("/f?X-Amz-Signature=0123abcd&sig=0123abcd#top", "/f?X-Amz-Signature=[redacted]&sig=[redacted]#top"),
        ("host=db password=hunter2 user=shop", "host=db password=[redacted] user=shop"),
        ("{'Authorization': 'Bearer abcdefgh.12345678'}", "{'Authorization': 'Bearer [redacted]'}"),
    ],
)
def test_credentials_are_known_by_their_place(text, blanked):
    assert redacted(text) == blanked == redacted(blanked)


@pytest.mark.parametrize(
    "text",
    [
        "https://example.com:8443/users/@me?keyword=elephants&author=somebody&code=404",
        "http://[::1]:80/@me, or write to me@example.com",
        '{"url":"https://example.com","mail":"me@example.com"}',
        "Is there anything else? The bearer of this token may pass.",
    ],
)
def test_ordinary_text_is_left_alone(text):
    ChatModel("openai:m", api_key="anything")
    assert redacted(text) == text


@pytest.mark.parametrize("piece", ["://", "://a:", "a@", "?key", "&a=", "Bearer ", "a"])
def test_a_long_run_of_near_misses_is_read_through(piece):
    assert redacted(f"x://{piece * (2**18 // len(piece))} https://me:pw@end").endswith("https://[redacted]@end")


@pytest.mark.parametrize(
    ("variable", "value", "is_blanked"),
    [
        ("PARTITION_KEY", "customer_id", False),
        ("PARTITION_KEY", "author_id", False),
        ("GROUP_KEY", "CUSTOMER_ID", False),
        ("SORT_KEY", "order_value", False),
        ("DEDUPE_KEY", "paymentId", False),
        ("PRIMARY_KEY", "invoiceNumber", False),
        ("GOOGLE_APPLICATION_CREDENTIALS", "/etc/shop/account.json", False),
        ("PWD", "/home/me/shop", False),
        ("PARTITION_KEY", "k3Jx9QmZ2vLp", True),
        ("PRIMARY_KEY", "qWerTyuiOpas", True),
        ("STRIPE_KEY", "sk_live_abcdefgh", True),
        ("APP_KEY", "correct_horse_battery", True),
        ("CACHE_KEY", "my_secret_salt", True),
        ("SHOP_API_KEY", "customer_id", True),
        ("MASTER_KEY", "party_time", True),
        ("DB_PASSWORD", "party_time", True),
        ("MYSQL_PWD", "party_time", True),
        ("SHOP_CREDENTIALS", "ada:k3Jx9QmZ", True),
    ],
)
async def test_a_tools_error_loses_only_what_may_be_a_key(monkeypatch, variable, value, is_blanked):
    def find() -> str:
        """Find."""
        raise LookupError(f"No {value} here.")

    monkeypatch.setenv(variable, value)
    result = await ReActExecutor(ScriptedModel([Call("find"), "Sorry."]), [find]).run("Find.")
    shown = "[redacted]" if is_blanked else value
    assert f"No {shown} here." in results_in(result)[0]
