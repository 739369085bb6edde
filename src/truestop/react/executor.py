"""The executor that users call. It holds no state of any run, so one serves many at once."""

import copy
import inspect
from collections.abc import AsyncGenerator, Generator, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack, cast, overload

from truestop.bridge import block_on, is_our_own
from truestop.core.errors import ConfigurationError
from truestop.core.parts import ToolResult
from truestop.core.response import Output
from truestop.models.chat import ChatModel
from truestop.models.costs import require_price
from truestop.models.model import Model, OutputSpec, is_self_contained
from truestop.models.streams import BlockingStream, Stream
from truestop.prompts.prompt import Prompt, as_messages
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings, checked_settings, merged_settings
from truestop.react.batch import Batch, BatchItem, Key, Retry, outcomes_to_retry
from truestop.react.config import ReActConfig
from truestop.react.events import RunEvent
from truestop.react.hooks import Decision, Hooks
from truestop.react.inner_runs import InnerExecutor
from truestop.react.opening import Opening, Resume, Say, Start, checked_id, checked_prompt
from truestop.react.result import RunResult
from truestop.react.run import BlockingRunStream, Run, RunStream
from truestop.react.store import Store
from truestop.tools.output import as_output_type
from truestop.tools.signatures import layers
from truestop.tools.tool import Tool, ToolLike, ToolOptions, runnable_tools

if TYPE_CHECKING:
    from truestop.react.started.turns import Turns

Approvals: TypeAlias = Mapping[str, Decision | ToolResult] | None


class RunOptions(Settings, total=False):
    """What one run can be given: these, and any setting, which wins over the executor's."""

    tools: Iterable[ToolLike] | None
    """More tools, beside the executor's."""
    deps: object
    """What tools and hooks get as `context.deps`. It is never saved."""


class BatchOptions(RunOptions, total=False):
    """What `map` can be given, beside the options for each of its runs."""

    concurrency: int
    run_id: str | None
    retry: Retry
    progress: bool


class ReActExecutor:
    """Asks a model and runs the tools it calls, until it has answered.

    Args:
        model: A model, or a spec.
        tools: Plain sync or async functions, or `Tool`s.
        hooks: They may change each request, decide on each call and change each result, in this order.
        store: Where each step is committed before it takes effect, so that a run survives a crash.
        settings: For every request, such as `system`. They win over the model's own.
    """

    def __init__(
        self,
        model: Model | str,
        tools: Iterable[ToolLike] | None = None,
        config: ReActConfig | None = None,
        *,
        hooks: Iterable[Hooks] = (),
        store: Store | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        self.model = ChatModel(model) if isinstance(model, str) else model
        self.tools = runnable_tools(tools)
        self.config = config or ReActConfig()
        self.hooks = _checked_hooks(hooks)
        self.store = store
        self.settings = _checked(settings)
        if not isinstance(self.config, ReActConfig):
            raise ConfigurationError(f"config takes ReActConfig(...), not a {type(config).__name__}.")
        if store is not None and not hasattr(store, "claim"):
            raise ConfigurationError("store takes a store, such as truestop.stores.SqliteStore('runs.db').")
        if self.config.max_cost:
            require_price(self.model)

    async def run(
        self,
        prompt: Prompt,
        *,
        output: OutputSpec[Output] = None,
        run_id: str | None = None,
        **options: Unpack[RunOptions],
    ) -> RunResult[Output]:
        """Run to the end. Given an earlier result's `messages`, it goes on from there.

        Args:
            prompt: A string, messages or OpenAI-style dicts.
            output: A type for `result.output`, such as a pydantic model, or a JSON schema.
            run_id: The run's name in the store. The same call again goes on after a crash, and otherwise gives the
                same ending with no request.
            options: `tools`, `deps` and settings for this run.

        Returns:
            The result, if its outcome is `COMPLETED`, `AWAITING_APPROVAL`, `STALLED` or `UNCONFIRMED`.

        Raises:
            IncompleteRunError: For any other outcome. Its `.result` holds the finished work.
            ModelError: The provider failed. It has `.result` too, and so has a `CancelledError`.
            StoreError: The store failed, or another worker has this run.
        """
        return await self.stream(prompt, output=output, run_id=run_id, **options).finish()

    def run_sync(
        self,
        prompt: Prompt,
        *,
        output: OutputSpec[Output] = None,
        run_id: str | None = None,
        **options: Unpack[RunOptions],
    ) -> RunResult[Output]:
        """Run like `run`, and block until the end."""
        return self.stream_sync(prompt, output=output, run_id=run_id, **options).finish()

    def stream(
        self,
        prompt: Prompt,
        *,
        output: OutputSpec[Output] = None,
        run_id: str | None = None,
        **options: Unpack[RunOptions],
    ) -> RunStream[Output]:
        """Run like `run`, and give its events as they happen. A mistake in the arguments is raised here."""
        return self._stream(Start.of(self._template(prompt, output, options), run_id), options)

    def stream_sync(
        self,
        prompt: Prompt,
        *,
        output: OutputSpec[Output] = None,
        run_id: str | None = None,
        **options: Unpack[RunOptions],
    ) -> BlockingRunStream[Output]:
        """Stream like `stream`, for a plain `for` loop."""
        stream = self.stream(prompt, output=output, run_id=run_id, **options)
        return BlockingRunStream(stream, is_private=self._is_self_contained(options))

    async def resume(
        self,
        result: RunResult | str,
        approvals: Approvals = None,
        *,
        prompt: Prompt | None = None,
        output: OutputSpec[Output] = None,
        **options: Unpack[RunOptions],
    ) -> RunResult[Output]:
        """Go on with a run that paused or ended early. No finished tool runs again, and usage keeps adding up.

        Args:
            result: A result from any executor on any provider, or the id of a run in the store.
            approvals: `Approve`, `Deny`, True or False, by call id. A call with no decision stays pending, with those
                after it. A `ToolResult` gives the true result of a call that is in doubt or was carried out elsewhere.
            prompt: A new message from the user, also for a run that has completed. It denies what is still pending.
                If the last turn is unfinished and has this prompt, that turn goes on.
            output: The type that the run was started with.
            options: `tools`, `deps` and settings. They are not saved, so give them again.
        """
        return await self.resume_stream(result, approvals, prompt=prompt, output=output, **options).finish()

    def resume_sync(
        self,
        result: RunResult | str,
        approvals: Approvals = None,
        *,
        prompt: Prompt | None = None,
        output: OutputSpec[Output] = None,
        **options: Unpack[RunOptions],
    ) -> RunResult[Output]:
        """Go on like `resume`, and block until the end."""
        return self.resume_stream_sync(result, approvals, prompt=prompt, output=output, **options).finish()

    def resume_stream(
        self,
        result: RunResult | str,
        approvals: Approvals = None,
        *,
        prompt: Prompt | None = None,
        output: OutputSpec[Output] = None,
        **options: Unpack[RunOptions],
    ) -> RunStream[Output]:
        """Go on like `resume`, and give the events as they happen."""
        if not isinstance(approvals or {}, Mapping):
            raise ConfigurationError("approvals takes {call.id: True or False}. For a new message, use prompt=.")
        if isinstance(result, str) and result.lstrip().startswith('{"format"'):
            raise ConfigurationError("This is a saved run. Open it first, with RunResult.from_json(text).")
        template = self._template(() if prompt is None else prompt, output, options)
        decisions = dict(approvals or {})
        if isinstance(result, RunResult):
            return self._stream(Resume(result.run_id, template, result, decisions), options)
        if self.store is None:
            raise ConfigurationError("To resume a run by its id, give the executor its store=. Or pass the RunResult.")
        return self._stream(Resume(checked_id(result), template, None, decisions), options)

    def resume_stream_sync(
        self,
        result: RunResult | str,
        approvals: Approvals = None,
        *,
        prompt: Prompt | None = None,
        output: OutputSpec[Output] = None,
        **options: Unpack[RunOptions],
    ) -> BlockingRunStream[Output]:
        """Stream like `resume_stream`, for a plain `for` loop."""
        stream = self.resume_stream(result, approvals, prompt=prompt, output=output, **options)
        return BlockingRunStream(stream, is_private=self._is_self_contained(options))

    async def start(
        self,
        run_id: str,
        prompt: Prompt | None = None,
        *,
        message_id: str | None = None,
        replaces: str | None = None,
        decisions: Approvals = None,
        output: OutputSpec[Any] = None,
        **options: Unpack[RunOptions],
    ) -> str:
        """Begin a turn of the stored conversation `run_id`, which runs on with no reader. Return once it is committed.

        Args:
            prompt: The user's message. With none, an unfinished turn goes on.
            message_id: The message's own name. The same message again is the same turn.
            replaces: The id of a message to take back, with all after it. With no prompt, it is asked again.
            decisions: As the `approvals` of `resume`.

        Returns:
            The id of the turn's message.

        Raises:
            RunConflictError: Another turn is under way. Nothing was added.
            ConfigurationError: An id or a decision does not fit the conversation.
        """
        if not isinstance(decisions or {}, Mapping):
            raise ConfigurationError("decisions takes {call.id: True or False}.")
        template = self._template(() if prompt is None else checked_prompt(as_messages(prompt)), output, options)
        say = Say(run_id, template, dict(decisions or {}), message_id, replaces)
        return await self._turns().start(say, partial(self._run, say, options), self.model.specs[0])

    def start_sync(
        self,
        run_id: str,
        prompt: Prompt | None = None,
        *,
        message_id: str | None = None,
        replaces: str | None = None,
        decisions: Approvals = None,
        output: OutputSpec[Any] = None,
        **options: Unpack[RunOptions],
    ) -> str:
        """Start like `start`, and block until the turn is committed. It runs on in a thread of truestop's."""
        starting = self.start(
            run_id, prompt, message_id=message_id, replaces=replaces, decisions=decisions, output=output, **options
        )
        return block_on(starting, is_private=self._is_self_contained(options))

    def follow(self, run_id: str, *, output: OutputSpec[Any] = None) -> Stream[RunEvent]:
        """Give the events of the conversation's latest turn from its start, and then live, up to `RunFinished`.

        Leaving stops nothing, and no outcome is raised. A turn in another process gives each reply as it is committed.

        Args:
            output: The turn's type. Without it, a turn that is read from the store has plain data as its output.
        """
        return Stream(self._turns().events_of(checked_id(run_id), output))

    def follow_sync(self, run_id: str, *, output: OutputSpec[Any] = None) -> BlockingStream[RunEvent]:
        """Follow like `follow`, for a plain `for` loop."""
        return BlockingStream(self.follow(run_id, output=output), is_private=is_our_own(self.store))

    async def cancel(self, run_id: str) -> bool:
        """Stop the conversation's turn in any process, and wait until it has ended. Return False if there was none.

        Raises:
            RunConflictError: `start` did not begin the turn, which goes on.
        """
        return await self._turns().cancel(checked_id(run_id))

    def cancel_sync(self, run_id: str) -> bool:
        """Cancel like `cancel`, and block until that is done."""
        return block_on(self.cancel(run_id), is_private=is_our_own(self.store))

    async def wait_for_turns(self) -> None:
        """Wait until this process has no started turn in the executor's store, as a service should before it stops."""
        await self._turns().wait_for_all()

    def wait_for_turns_sync(self) -> None:
        """Wait like `wait_for_turns`, blocking."""
        block_on(self.wait_for_turns(), is_private=True)

    @overload
    def map(  # type: ignore[overload-overlap]
        self, prompts: Mapping[Key, Prompt], *, output: OutputSpec[Output] = None, **options: Unpack[BatchOptions]
    ) -> AsyncGenerator[BatchItem[Key, Output], None]: ...
    @overload
    def map(
        self, prompts: Iterable[Prompt], *, output: OutputSpec[Output] = None, **options: Unpack[BatchOptions]
    ) -> AsyncGenerator[BatchItem[int, Output], None]: ...
    def map(
        self,
        prompts: Mapping[Key, Prompt] | Iterable[Prompt],
        *,
        output: OutputSpec[Output] = None,
        concurrency: int = 16,
        run_id: str | None = None,
        retry: Retry = None,
        progress: bool = True,
        **options: Unpack[RunOptions],
    ) -> AsyncGenerator[BatchItem[Any, Output], None]:
        """Make a run of each prompt, and give an item for each as it finishes. A rate limit slows them all.

        A run's error is in its item. Only one that all would share, such as a bad key, is raised and ends the batch.

        Args:
            prompts: A mapping, or an iterable that is read lazily and keyed by position.
            concurrency: The most runs at once.
            run_id: The batch's name in the store, where each run is `run_id/key`. The same call again goes on where
                it stopped, and gives the finished items with no request.
            retry: The outcomes whose stored items are asked for again, with the present settings. By default that is
                `FAILED`. The earlier try stays on record, and no finished tool runs again.
            progress: Whether to draw a bar, if standard error is a terminal.
        """
        return self._batch(prompts, output, concurrency, run_id, retry, progress, options).items()

    @overload
    def map_sync(  # type: ignore[overload-overlap]
        self, prompts: Mapping[Key, Prompt], *, output: OutputSpec[Output] = None, **options: Unpack[BatchOptions]
    ) -> Generator[BatchItem[Key, Output], None, None]: ...
    @overload
    def map_sync(
        self, prompts: Iterable[Prompt], *, output: OutputSpec[Output] = None, **options: Unpack[BatchOptions]
    ) -> Generator[BatchItem[int, Output], None, None]: ...
    def map_sync(
        self,
        prompts: Mapping[Key, Prompt] | Iterable[Prompt],
        *,
        output: OutputSpec[Output] = None,
        concurrency: int = 16,
        run_id: str | None = None,
        retry: Retry = None,
        progress: bool = True,
        **options: Unpack[RunOptions],
    ) -> Generator[BatchItem[Any, Output], None, None]:
        """Map like `map`, for a plain `for` loop. After Ctrl-C, give the items that had finished, and then raise."""
        batch = self._batch(prompts, output, concurrency, run_id, retry, progress, options)
        return batch.items_sync(is_private=self._is_self_contained(options))

    def as_tool(self, name: str, description: str) -> Tool:
        """Return this executor as a tool that takes one `task` string. Its run is part of the calling run's journal."""
        agent = InnerExecutor(self.model, self._template((), None, {}), self.config, self.hooks)
        return Tool(agent, **ToolOptions(name=name, description=description))

    def _template(self, prompt: Prompt, output: object, options: RunOptions) -> Request:
        """Return the request that each of a run's requests is made from."""
        settings = cast(Settings, {name: value for name, value in options.items() if name not in ("tools", "deps")})
        request = Request(
            as_messages(prompt),
            runnable_tools([*self.tools, *runnable_tools(options.get("tools"))]),
            merged_settings(self.settings, _checked(settings)),
            as_output_type(output),
            self.config.stream,
            may_discard=True,
        )
        if not self.hooks:  # A hook may still add the tool that `tool_choice` names.
            request.with_defaults(self.model.settings).check_tool_choice()
        return request

    def _batch(
        self,
        prompts: Mapping[Key, Prompt] | Iterable[Prompt],
        output: OutputSpec[Output],
        concurrency: int,
        run_id: str | None,
        retry: Retry,
        shows_progress: bool,
        options: RunOptions,
    ) -> Batch[Key, Output]:
        """Return a batch whose runs share one pace. A mistake is raised here, and not in every item."""
        from truestop.models.pacing import paced

        if not isinstance(concurrency, int) or concurrency < 1:
            raise ConfigurationError(f"concurrency takes a whole number above 0, not {concurrency!r}.")
        if run_id is not None and self.store is None:
            raise ConfigurationError(
                "run_id names a batch in a store, and this executor has none, so nothing would be kept. Give it "
                "store=SqliteStore('runs.db'), or leave run_id out."
            )
        if retry is not None and run_id is None:
            raise ConfigurationError("retry asks again for the items of a stored batch. Name that batch with run_id=.")
        retried = outcomes_to_retry(retry)
        options = {**options, "tools": runnable_tools(options.get("tools"))}  # It may be a generator.
        self._template((), output, options)
        executor = copy.copy(self)
        executor.model = paced(self.model, concurrency)

        def stream(prompt: Prompt, item_id: str | None) -> RunStream[Output]:
            return executor._stream(Start.of(executor._template(prompt, output, options), item_id, retried), options)

        return Batch(stream, prompts, concurrency, run_id, shows_progress)

    def _is_self_contained(self, options: RunOptions) -> bool:
        """Return True if a run is known to need none of the user's async code."""
        if self.hooks or options.get("tools"):  # A hook may add any tool, and `tools` may be a generator.
            return False
        if self.store is not None and not is_our_own(self.store):
            return False
        functions: list[object] = [self.config.verify, self.config.false_stop_detector]
        for tool in self.tools:
            functions += [tool.function, tool.needs_approval]
        return is_self_contained(self.model) and not any(map(_is_async, functions))

    def _stream(self, opening: Opening, options: RunOptions) -> RunStream[Any]:
        return RunStream(self._run(opening, options), self.model.specs[0])

    def _run(self, opening: Opening, options: RunOptions) -> Run:
        return Run(self.model, opening, self.config, self.hooks, self.store, options.get("deps"))

    def _turns(self) -> "Turns":
        from truestop.react.started.turns import Turns

        return Turns(self.store)

    def __repr__(self) -> str:
        return f"ReActExecutor({self.model!r}, tools={[tool.name for tool in self.tools]})"


def _is_async(function: object) -> bool:
    return any(map(inspect.iscoroutinefunction, layers(function)))


def _checked_hooks(given: Iterable[Hooks]) -> tuple[Hooks, ...]:
    if isinstance(given, Iterable):
        hooks = tuple(given)
        if all(isinstance(each, Hooks) for each in hooks):
            return hooks
    raise ConfigurationError("hooks takes a list of Hooks objects: hooks=[MyHooks()].")


def _checked(settings: Settings) -> Settings:
    """Return the settings, or raise for one that is wrong or belongs in the config."""
    misplaced = min(settings.keys() & ReActConfig.__dataclass_fields__.keys(), default=None)
    if misplaced:
        raise ConfigurationError(f"{misplaced} belongs in ReActExecutor(..., config=ReActConfig({misplaced}=...)).")
    return checked_settings(settings)
