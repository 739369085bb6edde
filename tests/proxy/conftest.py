import pytest
from fronts import plain_http, proxy, running_proxy, settled, short_waits
from sdk_clients import CLIENTS

__all__ = ["plain_http", "proxy", "running_proxy", "settled", "short_waits"]


@pytest.fixture
def http(plain_http):
    return plain_http


@pytest.fixture(params=list(CLIENTS))
def client(request, plain_http):
    """It only gives each protocol's path and body."""
    return CLIENTS[request.param](plain_http)
