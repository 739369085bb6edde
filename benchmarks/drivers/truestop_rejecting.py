"""truestop with `reject_truncated_tool_call=True`."""

from dataclasses import replace

from drivers import truestop


class Driver(truestop.Driver):
    def __init__(self, protocol: str, root: str, stream: bool) -> None:
        super().__init__(protocol, root, stream)
        self.config = replace(self.config, reject_truncated_tool_call=True)
