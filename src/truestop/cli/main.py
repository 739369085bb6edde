"""Parsing the command line, and turning errors into messages and exit codes.

Each command is a module with `add_arguments` and `run`. The docstring of `run` is the command's help.
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib.metadata import version
from io import TextIOWrapper

from truestop.cli import batch, chat, demo, explain, probe, proxy, report, runs
from truestop.cli.summaries import error_report
from truestop.cli.terminal import Exit, note, show_json
from truestop.core.errors import ModelError, TruestopError, terminal_safe
from truestop.core.secrets import redacted

_COMMANDS = {
    "demo": demo,
    "chat": chat,
    "batch": batch,
    "runs": runs,
    "report": report,
    "explain": explain,
    "probe": probe,
    "proxy": proxy,
}
_COMMANDS_THAT_CALL_A_MODEL = ("demo", "chat", "batch", "probe")
_OPTIONAL_POSITIONALS = ("prompt", "run_id")
_EXIT_CODES = "exit codes: 0 all well; 1 a reply or run is not complete; 2 wrong usage or file; 3 the provider failed"


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return its exit code."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parse(argv)
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:  # As with `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.CLOSED_PIPE
    except ModelError as error:
        _show_error(error, options)
        return Exit.PROVIDER
    except (TruestopError, OSError) as error:
        _show_error(error, options)
        return Exit.USAGE


def _show_error(error: Exception, options: Namespace) -> None:
    if options.json and options.run is not batch.run:  # A batch prints only its items.
        show_json({"error": error_report(error)})
    lines = [f"truestop: {error}", *getattr(error, "__notes__", [])]
    note(redacted("\n".join(lines)), "red")


def _parse(argv: Sequence[str] | None) -> Namespace:
    parser = _parser()
    options, left_over = parser.parse_known_args(argv)
    # Python 3.11's argparse loses an optional positional argument that follows a flag.
    for name in _OPTIONAL_POSITIONALS:
        is_unfilled = name in options and getattr(options, name) is None
        if is_unfilled and left_over and not left_over[0].startswith("--"):
            setattr(options, name, left_over.pop(0))
    if left_over:
        parser.error(terminal_safe(redacted(f"unrecognized arguments: {' '.join(left_over)}")))
    return options


def _parser() -> ArgumentParser:
    parser = ArgumentParser("truestop", description="Learn why a model stopped.", epilog=_EXIT_CODES)
    parser.add_argument("--version", action="version", version=f"truestop {version('truestop')}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module in _COMMANDS.items():
        purpose = module.run.__doc__
        command = subparsers.add_parser(name, help=purpose, description=purpose, epilog=_EXIT_CODES)
        command.set_defaults(run=module.run)
        command.add_argument("--json", action="store_true", help="print one JSON object")
        if name in _COMMANDS_THAT_CALL_A_MODEL:
            _add_connection_arguments(command)
        module.add_arguments(command)
    return parser


def _add_connection_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--base-url", metavar="URL", help="the server, if it is not the vendor's usual one")
    parser.add_argument("--timeout", type=float, default=600.0, metavar="SECONDS", help="for each piece of a reply")
