"""`truestop proxy`."""

import re
import signal
import socket
import subprocess
import sys
import time

import pytest
from sdk_clients import Chat
from wire import KEY, write

from truestop.cli.main import main
from truestop.stores import SqliteStore
from truestop.testing import Hang, Reply


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_base_url_and_on_exit_what_it_caught(server, http, stop):
    server.play([write("cut").cut(), write("good")])
    command = [sys.executable, "-m", "truestop", "proxy", server.url, "--port", "0", "--max-tokens-ceiling", "800"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert server.url in process.stdout.readline()
            base_url = re.search(r"http\S+", process.stdout.readline())[0]
            body = {"model": "m", "messages": [], "tools": Chat.tools, "max_tokens": 500}
            assert "good" in http.post(f"{base_url}/chat/completions?key={KEY}", json=body).text
            process.send_signal(stop)
            printed, logged = process.communicate(timeout=20)
        finally:
            process.kill()
    assert (process.returncode, server.requests[1].body["max_tokens"]) == (0, 800)
    assert "1 guarded" in printed and "cut call × 1" in printed
    assert len(logged.splitlines()) == 1 and "cut call" in logged and KEY not in printed + logged


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_gives_an_open_request_a_proper_error(server, http, tmp_path, presses):
    server.play([write("cut").cut(), write("good"), Reply("Here.", [write("a")])], Hang(event=4, reply=2))
    program = "import truestop.cli.proxy as p; p._GRACE_SECONDS = 1; from truestop.cli.main import main; main()"
    flags = ["proxy", server.url, "--port", "0", "--store", str(tmp_path / "runs.db")]
    body = {"model": "m", "messages": [], "tools": Chat.tools, "stream": True}
    with subprocess.Popen(
        [sys.executable, "-c", program, *flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            process.stdout.readline()
            url = re.search(r"http\S+", process.stdout.readline())[0] + "/chat/completions"
            http.post(url, json=body)
            with http.stream("POST", url, json=body) as reply:
                for _ in range(presses):
                    process.send_signal(signal.SIGINT)
                    time.sleep(0.2)  # Signals that come together count as one.
                text = reply.read().decode()
            printed, logged = process.communicate(timeout=20)
        finally:
            process.kill()
    assert "503 truestop: The guard was stopped" in text and "write_file" not in text
    assert "2 guarded" in printed and "Traceback" not in logged
    assert "Ended in an error, cut or stalled all the same: 1." in printed
    assert [run.outcome for run in SqliteStore(tmp_path / "runs.db").list_sync()] == ["completed"]


def test_a_store_that_cannot_be_used_is_named_at_the_start(tmp_path, capsys):
    (tmp_path / "runs.db").write_text("This is no database. " * 99)
    assert (
        main(["proxy", "http://127.0.0.1:1", "--store", str(tmp_path / "runs.db")])
        and "runs.db" in capsys.readouterr().err
    )


def test_without_the_extra_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert main(["proxy", "http://127.0.0.1:1"]) == 2 and "`proxy` extra" in capsys.readouterr().err


def test_a_port_that_is_taken_is_named(server, capsys):
    assert main(["proxy", server.url, "--port", server.url.rpartition(":")[2]]) == 2
    assert "Change --port" in capsys.readouterr().err


def test_it_will_not_be_its_own_upstream(capsys):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    assert main(["proxy", f"localhost:{port}", "--port", port]) == 2 and "call itself" in capsys.readouterr().err


@pytest.mark.parametrize("flag", [["--max-nudges", "-1"], ["--timeout", "0"], ["--port", "70000"]])
def test_a_bad_value_is_a_usage_error(flag, capsys):
    assert main(["proxy", "http://127.0.0.1:1", *flag]) == 2 and flag[1] in capsys.readouterr().err
