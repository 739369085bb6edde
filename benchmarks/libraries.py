"""Who is measured, and how each is installed and started.

Each library has a venv of its own, so that none pays for another's imports. Each process gets an empty home, and an
environment with no keys, proxies or telemetry.
"""

import json
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

from trials import CROWD

PROJECT = Path(__file__).resolve().parent.parent

# Keyed by truestop's spec prefix.
PROTOCOLS = {
    "openai": "OpenAI Chat",
    "anthropic": "Anthropic",
    "openai-responses": "Responses",
    "gemini": "Gemini",
    "ollama": "Ollama",
    "dashscope-native": "DashScope",
}
COMMON_PROTOCOLS = ("openai", "anthropic")

ENVIRONMENT = {
    "ANTHROPIC_OPEN_TELEMETRY": "false",
    "AWS_EC2_METADATA_DISABLED": "true",
    "DO_NOT_TRACK": "1",
    "HF_HUB_OFFLINE": "1",
    "LANG": "C.UTF-8",
    "LANGSMITH_TRACING": "false",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_LOCAL_AUTOROUTER_PRESETS": "True",
    "LITELLM_LOCAL_BLOG_POSTS": "True",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_POLICY_TEMPLATES": "True",
    "LITELLM_MODE": "PRODUCTION",  # Otherwise it looks for a .env file.
    "LITELLM_TELEMETRY": "False",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "OTEL_SDK_DISABLED": "true",
    "PYDANTIC_AI_NO_BANNER": "1",
    "PYDANTIC_AI_NO_VERSION_CHECK": "1",
    "PYTHONPATH": f"{PROJECT / 'benchmarks'}:{PROJECT / 'src'}",
}


@dataclass(frozen=True)
class Library:
    """A library under its name in the tables and in drivers.py.

    Attributes:
        core: The least that talks to OpenAI, which is what the package count counts.
        extras: What its other protocols need.
        protocols: Those on which it is timed. With none, it meets only the faults.
    """

    name: str
    venv: str
    core: tuple[str, ...]
    extras: tuple[str, ...] = ()
    protocols: tuple[str, ...] = ()
    has_loop: bool = True

    @property
    def folder(self) -> Path:
        return PROJECT / ".venv" / "peers" / self.venv

    @property
    def python(self) -> Path:
        return self.folder / "bin" / "python"

    @property
    def core_packages(self) -> int:
        return json.loads((self.folder / "receipt.json").read_text())["core_packages"]


OPENAI = "openai==3.76.1"
ANTHROPIC = "anthropic==2.25.0"
GEMINI = "google-genai==3.12.0"
OLLAMA = "ollama==0.6.5"
AIOHTTP = "aiohttp==3.14.5"
HTTPX2 = "httpx2==2.18.4"  # The floor and every library read the socket with the same code.

TRUESTOP = Library("truestop", "truestop", (HTTPX2, f"--editable={PROJECT}"), (AIOHTTP,), tuple(PROTOCOLS))
TRUESTOP_ON_AIOHTTP = replace(TRUESTOP, name="truestop on aiohttp")
TRUESTOP_REJECTING = replace(TRUESTOP, name="truestop, rejecting", protocols=())
TRUESTOP_FINISHING = replace(TRUESTOP, name="truestop, finishing", protocols=())
FLOOR = replace(TRUESTOP, name="floor", has_loop=False)
PEERS = [
    Library(
        "official SDKs",
        "sdks",
        core=(OPENAI, HTTPX2),
        extras=(ANTHROPIC, GEMINI, OLLAMA, "dashscope==2.0.2"),
        protocols=tuple(PROTOCOLS),
        has_loop=False,
    ),
    Library(
        "pydantic-ai",
        "pydantic-ai",
        core=("pydantic-ai-slim[openai]==2.85.0", OPENAI, HTTPX2),
        extras=(ANTHROPIC, GEMINI),
        protocols=(*COMMON_PROTOCOLS, "openai-responses", "gemini"),
    ),
    Library(
        "any-llm",
        "any-llm",
        core=("any-llm-sdk[openai]==1.40.2", "anthropic==0.125.0", OPENAI, HTTPX2),  # It caps anthropic's version.
        extras=(GEMINI, OLLAMA),
        protocols=(*COMMON_PROTOCOLS, "openai-responses", "gemini", "ollama"),
        has_loop=False,
    ),
    Library(
        "agentscope",
        "agentscope",
        core=("agentscope==2.0.11", OPENAI, ANTHROPIC, HTTPX2),
        extras=(GEMINI, OLLAMA),
        protocols=(*COMMON_PROTOCOLS, "openai-responses", "gemini", "ollama"),
    ),
    Library("langchain", "langchain", ("langchain==1.7.1", "langchain-openai==1.8.11", "langchain-anthropic==1.9.3")),
    Library("openai-agents", "openai-agents", ("openai-agents[litellm]==0.30.0", "litellm==1.115.1")),
    Library("strands", "strands", ("strands-agents[openai,anthropic]==1.70.0",)),
]


def install(library: Library) -> None:
    """Make the library's venv, unless it was last made from the same pins."""
    recipe = [sys.version, *library.core, *library.extras]
    if library.venv == TRUESTOP.venv:
        recipe.append((PROJECT / "pyproject.toml").read_text())
    receipt = library.folder / "receipt.json"
    if receipt.exists() and json.loads(receipt.read_text())["recipe"] == recipe:
        return
    print(f"installing {library.venv}", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", "--clear", library.folder], check=True)
    pip_install = [library.python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip_install, *library.core], check=True)
    installed = library.folder.glob("lib/*/site-packages/*.dist-info")
    core = [package for package in installed if not package.name.startswith(("pip-", "setuptools-"))]
    if library.extras:
        subprocess.run([*pip_install, *library.core, *library.extras], check=True)
    receipt.write_text(json.dumps({"recipe": recipe, "core_packages": len(core)}))


@dataclass(frozen=True)
class Worker:
    """A process that runs the trials of trials.py with one library."""

    library: Library
    process: subprocess.Popen[str]
    log: IO[str]

    def run(self, trial: str, protocol: str, *, stream: bool = True, **arguments: object) -> Any:
        """Return the trial's result, or exit if the library raised, lost some of the payload or ran out of time."""
        order = json.dumps([trial, protocol, stream, arguments])
        with suppress(BrokenPipeError):
            print(order, file=self.process.stdin, flush=True)
        result = self.process.stdout.readline()
        if not result:
            status = self.process.wait()
            self.log.seek(0)
            sys.exit(f"{self.library.name} failed {order} (exit {status}):\n{self.log.read()[-3000:]}")
        return json.loads(result)


@contextmanager
def working(library: Library, url: str) -> Iterator[Worker]:
    """Start a worker whose library talks to `url`."""
    command = [library.python, "-m", "trials", library.name, url]
    with (
        tempfile.TemporaryFile("a+") as log,
        _started(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        yield Worker(library, process, log)


@dataclass(frozen=True)
class Server:
    url: str
    pid: int


@contextmanager
def serving(*command: object, is_noisy: bool = False) -> Iterator[Server]:
    """Start a command that takes `--port`, and wait until it listens."""
    _allow_enough_sockets()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    stderr = subprocess.DEVNULL if is_noisy else None
    with _started([*command, "--port", str(port)], stdout=subprocess.DEVNULL, stderr=stderr) as process:
        while not _listens(port):
            if process.poll() is not None:
                sys.exit(f"{command} did not start.")
            time.sleep(0.1)
        yield Server(f"http://127.0.0.1:{port}", process.pid)


@contextmanager
def _started(command: list, **streams: Any) -> Iterator[subprocess.Popen]:
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, env=ENVIRONMENT | {"HOME": home}, cwd=home, **streams) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


def _allow_enough_sockets() -> None:
    """Raise the limit on open files, which is often about a thousand. The processes started later inherit it."""
    needed = 4 * CROWD
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard != resource.RLIM_INFINITY:
        needed = min(needed, hard)
    if 0 <= soft < needed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
