"""examples/service.py and its page in headless Chromium. `make test-browser` runs it, and leaves screenshots/."""

import asyncio
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest
import uvicorn
from databases import forked, received
from service import create_app
from shop import list_orders, refund, scripted_reply
from wire import model_on

from truestop import ReActExecutor, WrapperModel
from truestop.stores import SqliteStore
from truestop.testing import Drop, ScriptedModel

pytestmark = pytest.mark.browser

SCREENSHOTS = Path(__file__).parents[2] / "screenshots"


class Slow(WrapperModel):
    async def generate(self, request):
        async for item in super().generate(request):
            await asyncio.sleep(0.03)
            yield item


class Service:
    """The service in a process of its own, which can be killed."""

    def __init__(self, listener, store):
        self.listener, self.store, self.process = listener, store, ExitStack()
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"

    def restart(self, model=None):
        def serve(pipe):
            executor = ReActExecutor(
                Slow(model or ScriptedModel(scripted_reply)), [list_orders, refund], store=self.store
            )
            running = uvicorn.Server(uvicorn.Config(create_app(executor), log_config=None, ws="none"))
            pipe.send("ready")
            asyncio.events._set_running_loop(None)  # It is Playwright's, which the child has inherited.
            running.run([self.listener])

        self.process.close()
        _, pipe = self.process.enter_context(forked(serve))
        received(pipe)


@pytest.fixture
def service(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        service = Service(listener, SqliteStore(tmp_path / "chats.db"))
        with service.process:
            service.restart()
            yield service


@pytest.fixture
def page(service, browser, request):
    page = browser.new_page(base_url=service.url)
    page.set_viewport_size({"width": 900, "height": 620})
    page.set_default_timeout(15_000)
    errors = []
    page.on("pageerror", errors.append)
    page.goto("/?user=ada&chat=first")
    yield page
    page.screenshot(path=SCREENSHOTS / f"{request.node.name}.png")
    service.process.close()  # It holds copies of Playwright's pipes.
    assert not errors


def say(page, text):
    settled(page)
    page.get_by_label("Message").fill(text)
    page.get_by_role("button", name="Send").click()
    page.locator("article.user", has_text=text).wait_for()


def settled(page, text=""):
    """Wait until the page is idle and shows the text, and return its paragraphs."""
    page.locator("main[data-status=ready]", has_text=text).wait_for()
    return page.locator("article > p").all_inner_texts()


def ask_for_two_refunds(page):
    say(page, "Refund orders 7 and 8")
    settled(page, "Approve")
    assert page.locator("[data-state=approval-requested]").count() == 2


def approve(page):
    page.get_by_role("button", name="Approve").first.click()


def calls_on(page):
    return [call.get_attribute("data-state") for call in page.locator(".call").all()]


def test_a_reply_streams_and_its_markup_stays_text(page):
    markup = "<img src=x onerror=\"document.title='run'\"></script><b>bold</b>"
    say(page, markup)
    page.locator("main[data-status=streaming] .assistant", has_text="You said").wait_for()
    assert "I am a script" not in page.locator(".assistant").inner_text()
    assert markup in settled(page, "7 and 8")[1]
    assert page.title() == "truestop chat" and not page.locator("article img, article b").count()


def test_two_approvals_in_one_reply(page):
    ask_for_two_refunds(page)
    page.screenshot(path=SCREENSHOTS / "approvals.png")
    approve(page)
    page.get_by_role("button", name="Deny").click()
    shown = settled(page, "failed or was denied")
    assert calls_on(page) == ["output-available", "output-denied"]
    page.reload()
    assert settled(page, "failed or was denied") == shown and calls_on(page) == ["output-available", "output-denied"]


def test_a_refresh_in_mid_tool_stops_nothing(page, service):
    ask_for_two_refunds(page)
    page.reload()
    settled(page, "Approve")
    approve(page)
    approve(page)
    page.locator("[data-state=input-available]").first.wait_for()
    page.reload()
    assert settled(page, "That is done.") == ["Refund orders 7 and 8", "Please confirm.", "That is done."]
    assert calls_on(page) == ["output-available"] * 2 and not service.store.load_sync("ada/first").calls_in_doubt


def test_writing_instead_of_deciding_denies_the_calls(page):
    ask_for_two_refunds(page)
    say(page, "Never mind")
    shown = settled(page, "I am a script")
    assert calls_on(page) == ["output-denied"] * 2
    page.reload()
    assert settled(page, "I am a script") == shown and calls_on(page) == ["output-denied"] * 2


def test_stop_ends_a_turn_and_the_conversation_goes_on(page):
    ask_for_two_refunds(page)
    approve(page)
    approve(page)
    page.wait_for_timeout(500)
    page.get_by_role("button", name="Stop").click()
    say(page, "Never mind")
    assert len(settled(page, "I am a script")) == 4 and calls_on(page) == ["output-error"] * 2


def test_an_edit_replaces_what_came_after(page):
    say(page, "Oslo?")
    say(page, "When?")
    settled(page, "You said: When?")
    page.once("dialog", lambda dialog: dialog.accept("Bergen?"))
    page.get_by_role("button", name="Edit").first.click()
    shown = settled(page, "You said: Bergen?")
    page.reload()
    assert settled(page, "You said: Bergen?") == shown and len(shown) == 2


def test_a_dropped_upstream_stream_leaves_one_answer(page, service, server):
    server.play(["The first answer, which breaks off before its end.", "The second answer."], Drop(event=7))
    service.restart(model_on(server))
    say(page, "Hello")
    page.locator("main[data-status=streaming] .assistant", has_text="The first").wait_for()
    assert len(settled(page, "its end.")) == 2 and page.locator(".assistant").inner_text().count("The first") == 1
    assert len(server.requests) == 2


def test_a_turn_goes_on_after_the_server_was_killed(page, service):
    ask_for_two_refunds(page)
    approve(page)
    approve(page)
    page.locator("[data-state=output-available]").wait_for()
    page.wait_for_timeout(300)
    service.restart()
    page.get_by_role("button", name="Reload").click()
    settled(page, "failed or was denied")
    assert (
        calls_on(page) == ["output-available", "output-error"] and "may or may not" in page.locator("main").inner_text()
    )


def test_each_user_has_a_list_and_can_delete_from_it(page):
    for user, chat in [("ada", "first"), ("bo", "other"), ("ada", "second")]:
        page.goto(f"/?user={user}&chat={chat}")
        say(page, "My orders?")
        settled(page, "That is done.")
    page.locator("nav li", has_text="second").wait_for()
    assert page.locator("nav li a").all_inner_texts() == ["second", "first"]
    with page.expect_navigation():
        page.get_by_label("Delete first").click()
    page.locator("nav li").wait_for()
    assert page.locator("nav li a").all_inner_texts() == ["second"]
    page.goto("/?user=ada&chat=first")
    assert settled(page) == []
