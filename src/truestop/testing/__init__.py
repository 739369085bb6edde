"""For your tests: scripted models, cassettes, and a server that breaks replies on purpose."""

from truestop.testing.cassettes.files import CassetteError, CassetteMissError, read_cassette
from truestop.testing.cassettes.playing import use_cassette
from truestop.testing.faults import ChangeReason, Cut, Drop, Hang, InBandError, Status
from truestop.testing.script import Call, Reply
from truestop.testing.scripted_model import ScriptedModel
from truestop.testing.server import FaultServer
from truestop.testing.sweeping import SweepReport, sweep
from truestop.testing.traffic import HttpReply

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
