"""Runs that finish, on real servers whose context holds 1,024 tokens."""

from dataclasses import replace

import pytest
from scenarios import local_model

from truestop import (
    ContextOverflowError,
    Hooks,
    IncompleteRunError,
    Message,
    Outcome,
    ReActConfig,
    ReActExecutor,
    RecoveryKind,
    ToolCall,
    ToolResult,
)
from truestop.cli.probe import ONE_CALL, read_file, write_file

pytestmark = [pytest.mark.live, pytest.mark.parametrize("endpoint", ["ollama-native", "llamacpp-chat"])]

LOG = " ".join(f"Line {number} is fine." for number in range(400))


def ended(executor, prompt):
    try:
        return executor.run_sync(prompt)
    except IncompleteRunError as error:
        return error.result


def test_a_cut_call_gets_more_room(endpoint):
    config = ReActConfig(reject_truncated_tool_call=True, max_tokens_ceiling=160, max_iters=4)
    result = ended(ReActExecutor(local_model(endpoint), [read_file, write_file], config, max_tokens=40), ONE_CALL)
    assert [(response.max_tokens, response.truncated) for response in result.responses[:2]] == [(40, True), (80, False)]


def test_a_loop_is_named(endpoint):
    def insist(context, request):
        """Shows the model only the prompt, so that it keeps making the same call."""
        return replace(request, messages=request.messages[:1])

    hooks = [type("Forgetful", (Hooks,), {"before_request": staticmethod(insist)})()]
    executor = ReActExecutor(local_model(endpoint), [read_file], ReActConfig(max_repeats=4), hooks=hooks, max_tokens=60)
    result = ended(executor, 'Call read_file with path "a.txt"')
    assert (result.outcome, [recovery.kind for recovery in result.recoveries]) == (Outcome.STUCK, [RecoveryKind.LOOP])


@pytest.mark.parametrize("sizes", [[len(LOG)], [700] * 5], ids=["one large result", "many results"])
def test_a_full_context_is_compacted(endpoint, sizes):
    history = ["Read the logs, and say whether they are fine."]
    for number, size in enumerate(sizes):
        call = ToolCall(f"c{number}", "read_file", {"path": f"{number}.log"})
        history += [Message("assistant", [call]), ToolResult(call.id, LOG[:size])]
    with pytest.raises(ContextOverflowError, match="compact=True"):
        ReActExecutor(local_model(endpoint), [read_file], max_tokens=40).run_sync(history)
    config = ReActConfig(compact=True, max_iters=1)
    result = ended(ReActExecutor(local_model(endpoint), [read_file], config, max_tokens=40), history)
    assert (result.recoveries[0].kind, len(result.responses)) == (RecoveryKind.COMPACTION, 1)


def test_a_prompt_that_does_not_fit_by_itself_is_named(endpoint):
    with pytest.raises(ContextOverflowError, match="your own messages"):
        ReActExecutor(local_model(endpoint), config=ReActConfig(compact=True), max_tokens=5).run_sync(LOG)
