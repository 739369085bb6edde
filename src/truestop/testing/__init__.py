"""For your tests: scripted models, cassettes, and a server that breaks replies on purpose."""

from truestop.testing.cassette_files import CassetteError, CassetteMissError, read_cassette
from truestop.testing.cassettes import use_cassette
from truestop.testing.faults import ChangeReason, Cut, Drop, Hang, InBandError, Status
from truestop.testing.http_reply import HttpReply
from truestop.testing.script import Call, Reply
from truestop.testing.scripted_model import ScriptedModel
from truestop.testing.server import FaultServer
from truestop.testing.sweeping import SweepReport, sweep

__all__ = [
    "Call",
    "CassetteError",
    "CassetteMissError",
    "ChangeReason",
    "Cut",
    "Drop",
    "FaultServer",
    "Hang",
    "HttpReply",
    "InBandError",
    "Reply",
    "ScriptedModel",
    "Status",
    "SweepReport",
    "read_cassette",
    "sweep",
    "use_cassette",
]
