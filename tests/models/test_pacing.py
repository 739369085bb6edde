"""A batch against servers that limit it, on a clock that skips all waiting. So these times are exact, not measured."""

import asyncio
import random
import selectors
from collections import deque

import pytest

from truestop import (
    ChatResponse,
    FallbackModel,
    FinishedReason,
    Model,
    RateLimitError,
    ReActExecutor,
    ServerError,
    Text,
    Usage,
)
from truestop.testing import ScriptedModel


class SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now = 0.0
        super().__init__(selector := selectors.DefaultSelector())
        selector.select = self.skip

    def skip(self, seconds):
        assert seconds is not None, "Everything is waiting for something else."
        self.now += seconds and seconds + 1e-6
        return []

    def time(self):
        return self.now


class Server(Model):
    """It answers in `seconds` on average, or refuses if `takes(now, in_flight)` is false."""

    def __init__(self, takes, seconds, retry_after=None):
        self.takes, self.seconds, self.retry_after = takes, seconds, retry_after
        self.in_flight = self.refused = 0
        self.chance = random.Random(0)

    async def generate(self, request):
        await asyncio.sleep(self.seconds * self.chance.uniform(0.01, 0.03))
        if not self.takes(asyncio.get_running_loop().time(), self.in_flight):
            self.refused += 1
            error = RateLimitError("Slow down.")
            error.retry_after = self.retry_after
            raise error
        self.in_flight += 1
        await asyncio.sleep(self.seconds * self.chance.uniform(0.5, 1.5))
        self.in_flight -= 1
        yield ChatResponse((Text("Done."),), FinishedReason.COMPLETED, False, Usage(1, 1))


def at_once(most):
    return lambda now, in_flight: in_flight < most


def bucket(per_second, size):
    full_at = 0.0

    def takes(now, in_flight):
        nonlocal full_at
        if is_taken := full_at - now <= (size - 1) / per_second:
            full_at = max(full_at, now) + 1 / per_second
        return is_taken

    return takes


def window(most, seconds, *, slides):
    starts = deque(maxlen=most)

    def takes(now, in_flight):
        began = now - seconds if slides else now // seconds * seconds
        if is_taken := len(starts) < most or starts[0] < began:
            starts.append(now)
        return is_taken

    return takes


def mapped(model, count, concurrency=64):
    """The items, and the seconds that they took."""

    async def batch():
        return [item async for item in ReActExecutor(model).map(["Hi"] * count, concurrency=concurrency)]

    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        return runner.run(batch()), runner.get_loop().time()


@pytest.mark.parametrize(
    ("takes", "seconds", "retry_after", "per_second"),
    [
        pytest.param(lambda: at_once(1), 1, None, 1, id="1 at once"),
        pytest.param(lambda: at_once(8), 0.05, None, 160, id="8 at once"),
        pytest.param(lambda: at_once(8), 5, 1, 1.6, id="8 at once, slow, with Retry-After"),
        pytest.param(lambda: bucket(20, 2), 0.05, None, 20, id="a small bucket"),
        pytest.param(lambda: bucket(20, 20), 0.05, 1, 20, id="a bucket, with Retry-After"),
        pytest.param(lambda: bucket(5, 5), 5, None, 5, id="a bucket, slow"),
        pytest.param(lambda: window(20, 1, slides=False), 0.05, None, 20, id="20 each second"),
        pytest.param(lambda: window(60, 60, slides=False), 3, None, 1, id="60 each minute"),
        pytest.param(lambda: window(20, 1, slides=True), 0.05, None, 20, id="20 in any second"),
        pytest.param(lambda: window(60, 60, slides=True), 3, None, 1, id="60 in any minute"),
    ],
)
def test_a_batch_takes_nine_tenths_of_what_the_server_allows(takes, seconds, retry_after, per_second):
    items, elapsed = mapped(server := Server(takes(), seconds, retry_after), 400)
    assert [item.error for item in items] == [None] * 400
    assert 400 / elapsed >= 0.9 * per_second and server.refused < 400
    assert sum(item.result.responses[0].attempts for item in items) == 400 + server.refused


def test_a_batch_speeds_up_again_after_an_outage():
    items, elapsed = mapped(Server(lambda now, in_flight: not 2 < now < 32, 1), 300, concurrency=4)
    assert not any(item.error for item in items) and elapsed < 1.25 * (300 / 4 + 30)


def test_a_refused_request_waits_as_long_as_it_is_told():
    server = Server(lambda now, in_flight: now > 1, 1, retry_after=40)
    assert (mapped(server, 4)[1] > 40, server.refused) == (True, 4)


def test_a_server_that_takes_nothing_ends_the_batch():
    with pytest.raises(RateLimitError, match="has taken no request for 90 seconds"):
        mapped(server := Server(at_once(0), 1), 10_000)
    assert server.refused < 200


def test_refusals_during_one_long_answer_are_no_reason_to_give_up():
    assert [item.error for item in mapped(Server(at_once(1), 400), 3)[0]] == [None] * 3


def test_a_fallback_is_used_only_once_the_first_model_takes_nothing():
    spare = ScriptedModel(lambda request: "Spare.")
    assert {item.result.text for item in mapped(FallbackModel(Server(at_once(2), 1), spare), 50)[0]} == {"Done."}
    items, elapsed = mapped(FallbackModel(Server(at_once(0), 1), spare), 200)
    assert ({item.result.text for item in items}, elapsed < 150) == ({"Spare."}, True)


@pytest.mark.parametrize(("max_retries", "text"), [(1, ""), (2, "Done.")])
def test_other_errors_get_the_models_own_retries_and_rate_limits_use_up_none(max_retries, text):
    model = ScriptedModel([ServerError("Down."), *[RateLimitError("Slow down.")] * 9, ServerError("Down."), "Done."])
    model.max_retries = max_retries
    [item], _ = mapped(model, 1)
    assert (item.result.text, isinstance(item.error, ServerError)) == (text, not text)
