"""Parsing the command line, and turning errors into messages and exit codes."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from importlib.metadata import version
from io import TextIOWrapper
from typing import get_args

from truestop.cli import batch, chat, demo, explain, probe, proxy, runs
from truestop.cli.reports import error_report
from truestop.cli.terminal import Exit, note, show_json
from truestop.core.errors import ModelError, TruestopError, terminal_safe
from truestop.core.secrets import redacted
from truestop.prompts.settings import Effort

_SPEC = "prefix:model, such as ollama:qwen3"
_STORE = "a SQLite file, or a postgresql:// URL"
_EXIT_CODES = "exit codes: 0 all well; 1 a reply or run is not complete; 2 wrong usage or file; 3 the provider failed"


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parse(argv)
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:  # As with `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.OK
    except (TruestopError, OSError) as error:
        if options.json and options.run is not batch.run:  # A batch prints only its items.
            show_json({"error": error_report(error)})
        note(redacted("\n".join([f"truestop: {error}", *getattr(error, "__notes__", [])])), "red")
        return Exit.PROVIDER if isinstance(error, ModelError) else Exit.USAGE


def _parse(argv: Sequence[str] | None) -> Namespace:
    parser = _parser()
    options, left_over = parser.parse_known_args(argv)
    # Python 3.11's argparse loses an optional positional argument that follows a flag.
    for name in ("prompt", "run_id"):
        if getattr(options, name, "") is None and left_over and not left_over[0].startswith("--"):
            setattr(options, name, left_over.pop(0))
    if left_over:
        parser.error(terminal_safe(redacted(f"unrecognized arguments: {' '.join(left_over)}")))
    return options


def _parser() -> ArgumentParser:
    parser = ArgumentParser("truestop", description="Learn why a model stopped.", epilog=_EXIT_CODES)
    parser.add_argument("--version", action="version", version=f"truestop {version('truestop')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace], Exit], *, is_live: bool = True) -> ArgumentParser:
        added = commands.add_parser(name, help=run.__doc__, description=run.__doc__, epilog=_EXIT_CODES)
        added.set_defaults(run=run)
        added.add_argument("--json", action="store_true", help="print one JSON object")
        if is_live:
            added.add_argument("--base-url", metavar="URL", help="the server, if it is not the vendor's usual one")
            added.add_argument(
                "--timeout", type=float, default=600.0, metavar="SECONDS", help="for each piece of a reply"
            )
        return added

    command("demo", demo.run).add_argument("--model", metavar="SPEC", help="do it live with this model")
    chatting = command("chat", chat.run)
    chatting.add_argument("spec", help=_SPEC)
    chatting.add_argument("prompt", nargs="?", help="by default, standard input")
    _add_settings(chatting)
    _add_batch_arguments(command("batch", batch.run))
    command("runs", runs.run, is_live=False).add_argument("store", help=_STORE)
    explaining = command("explain", explain.run, is_live=False)
    explaining.add_argument("file", help="a saved run, a vcrpy cassette or a store")
    explaining.add_argument("run_id", nargs="?", help="which run of the store")
    command("probe", probe.run).add_argument("spec", help=_SPEC)
    proxy.add_arguments(command("proxy", proxy.run, is_live=False))
    return parser


def _add_settings(parser: ArgumentParser) -> None:
    parser.add_argument("--system", metavar="TEXT")
    parser.add_argument("--max-tokens", type=int, metavar="N")
    parser.add_argument("--temperature", type=float, metavar="T")
    parser.add_argument("--reasoning-effort", choices=get_args(Effort))


def _add_batch_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("spec", help=_SPEC)
    parser.add_argument("file", help="JSON Lines, or one prompt a line; - is standard input")
    parser.add_argument("--schema", metavar="FILE", help="a JSON schema that each answer must fit")
    parser.add_argument("--store", help=f"{_STORE}; the same command then goes on where it stopped")
    parser.add_argument("--name", default="batch", help="the batch's name in the store; a new one asks everything anew")
    parser.add_argument("--concurrency", type=int, default=16, metavar="N", help="the most prompts at once")
    _add_settings(parser)
