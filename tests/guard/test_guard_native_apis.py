"""Gemini's and Ollama's own APIs, as their SDKs read them. Their calls come parsed, so a cut one looks whole."""

import json

import httpx2
import ollama
import pytest
from google import genai
from google.genai import errors, types
from sdk_clients import ASKED, Chat, Got
from wire import KEY, sse, whole, write, write_file

from truestop import FinishedReason, Usage
from truestop.react.turn.seams import element_of
from truestop.testing import Cut, Drop, HttpReply, Reply, Status

GOOD = write("good")
CLOSED_UP = Reply("I have it.", [write("cut")], "Hm.", FinishedReason.LENGTH)
HALF = Reply("The answer is for", finish=FinishedReason.LENGTH)
GEMINI = "/v1beta/models/m:streamGenerateContent"
DECLARED = {"contents": [{"parts": [{"text": "Go."}]}], "tools": [{"functionDeclarations": [{"name": "write_file"}]}]}


class Gemini:
    error, cap_path = errors.APIError, ("generationConfig", "maxOutputTokens")

    def __init__(self, http):
        self.sdk = genai.Client(api_key=KEY, http_options=types.HttpOptions(base_url="http://front", httpx_client=http))

    def ask(self, streamed):
        config = {"tools": [write_file], "max_output_tokens": 500, "automatic_function_calling": {"disable": True}}
        asked = {"model": "m", "contents": "Write the files.", "config": config}
        models = self.sdk.models
        chunks = list(models.generate_content_stream(**asked)) if streamed else [models.generate_content(**asked)]
        parts = [part for chunk in chunks for part in chunk.candidates[0].content.parts]
        text = "".join(part.text for part in parts if part.text and not part.thought)
        calls = [part.function_call.args for part in parts if part.function_call]
        return Got(
            "", text, calls, {"STOP": "stop", "MAX_TOKENS": "length"}[chunks[-1].candidates[0].finish_reason], None
        )


class Ollama:
    error, cap_path = ollama.ResponseError, ("options", "num_predict")

    def __init__(self, http):
        self.sdk = ollama.Client("http://front")
        self.sdk._client.close()
        self.sdk._client = http

    def ask(self, streamed):
        try:
            reply = self.sdk.chat("m", [ASKED], tools=Chat.tools, options={"num_predict": 500}, stream=streamed)
            lines = list(reply) if streamed else [reply]
        except httpx2.HTTPStatusError as error:  # It expects httpx's.
            raise ollama.ResponseError(error.response.reason_phrase, error.response.status_code) from None
        calls = [call.function.arguments for line in lines for call in line.message.tool_calls or ()]
        return Got("", "".join(line.message.content for line in lines), calls, lines[-1].done_reason, None)


@pytest.fixture(scope="session")
def natives(switched_http):
    return {"gemini": Gemini(switched_http), "ollama": Ollama(switched_http)}


@pytest.fixture(params=["gemini", "ollama"])
def native(request, natives, front):
    return natives[request.param]


def test_a_whole_reply_passes_as_it_is(front, server, native, streamed):
    server.play([Reply("Both.", [write("a"), write("b")], "Hm.")])
    got = native.ask(streamed)
    assert (got.text, got.paths, front.tally.guarded, front.tally.caught) == ("Both.", ["a", "b"], 1, {})


@pytest.mark.parametrize("first", [CLOSED_UP, Reply("I have it.", [write("cut")], usage=Usage(10, 500))])
def test_a_closed_up_call_is_asked_for_again_with_more_room(server, native, streamed, first):
    server.play([first, GOOD])
    got = native.ask(streamed)
    assert (got.text, got.paths, got.ending) == ("I have it.", ["good"], "stop")
    holder, name = native.cap_path
    assert [request.body[holder][name] for request in server.requests] == [500, 1000]
    assert "cut off" in json.dumps(server.requests[1].body)


def test_cut_text_is_continued(server, native, streamed):
    server.play([HALF, f"{element_of(HALF.text)}ty-two."])
    got = native.ask(streamed)
    assert (got.text, got.ending) == ("The answer is forty-two.", "stop")


def test_a_false_stop_is_nudged(server, native, streamed):
    server.play(["Writing the module now.", GOOD])
    assert native.ask(streamed).paths == ["good"]


@pytest.mark.parametrize("fault", [Cut(event=2), Drop(event=-1), Drop(byte=-20)])
def test_a_stream_that_breaks_is_mended(server, native, fault):
    server.play([Reply("I have the text.", [write("a")]), GOOD], fault)
    assert native.ask(True).paths == ["good"]


def test_a_call_that_stays_cut_is_an_error(server, native, streamed):
    server.play([CLOSED_UP] * 6)
    with pytest.raises(native.error):
        native.ask(streamed)


def test_keep_alives_add_nothing(server, native, monkeypatch):
    monkeypatch.setattr("truestop.guard.ends.KEEP_ALIVE_SECONDS", 0.01)
    server.play([CLOSED_UP, GOOD], Status(429, retry_after=0.05, reply=1))
    got = native.ask(True)
    assert (got.text, got.paths) == ("I have it.", ["good"])


def candidate(*parts, **fields):
    return {"candidates": [{"content": {"role": "model", "parts": list(parts)}, **fields}]}


def calling(path, **fields):
    return {"functionCall": {"name": "write_file", "args": {"path": path}}, **fields}


def test_a_follow_ups_call_has_its_signature_and_no_made_up_id(server, http):
    sources = {"groundingMetadata": {"webSearchQueries": ["owls"]}}
    cut = candidate({"text": "Here."}, calling("cut"), finishReason="MAX_TOKENS", **sources)
    server.play([whole(cut), whole(candidate(calling("good", thoughtSignature="c2ln"), finishReason="STOP"))])
    (answer,) = http.post("/v1beta/models/m:generateContent", json=DECLARED).json()["candidates"]
    assert answer["content"]["parts"] == [{"text": "Here."}, calling("good", thoughtSignature="c2ln")]
    assert answer["groundingMetadata"] == sources["groundingMetadata"]


def test_a_stream_that_is_one_json_array_stays_one(server, http):
    cut, good = (
        HttpReply(
            json.dumps([candidate({"text": "Here."}), candidate(calling(path), finishReason=reason)], indent=1).encode()
        )
        for path, reason in [("cut", "MAX_TOKENS"), ("good", "STOP")]
    )
    server.play([good, cut, good])
    assert http.post(GEMINI, json=DECLARED).content == good.body
    parts = [
        part for chunk in http.post(GEMINI, json=DECLARED).json() for part in chunk["candidates"][0]["content"]["parts"]
    ]
    assert parts == [{"text": "Here."}, calling("good"), {"text": ""}]


def test_geminis_fields_count_in_either_spelling(server, http):
    body = {"contents": {"parts": [{"text": "Go."}]}, "generation_config": {"max_output_tokens": 50}}
    body["tools"] = [{"function_declarations": [{"name": "write_file"}]}]
    server.play([Reply(calls=[write("cut")], usage=Usage(10, 50)), GOOD])
    assert "good" in http.post(f"{GEMINI}?alt=sse", json=body).text
    again = server.requests[1].body
    assert (again["generationConfig"], again["contents"][0]["role"]) == ({"maxOutputTokens": 100}, "user")


def test_an_error_after_text_has_both_forms_that_geminis_clients_read(server, http):
    server.play([CLOSED_UP] * 6)
    *_, event, bare = http.post(f"{GEMINI}?alt=sse", json=DECLARED).text.split("\n\n")
    assert json.loads(event.removeprefix("data: ")) == json.loads(bare) and "422" in bare


def test_an_error_before_any_text_has_its_status(server, http):
    server.play([Reply(calls=[write("cut")], finish=FinishedReason.LENGTH)] * 6)
    assert http.post(f"{GEMINI}?alt=sse", json=DECLARED).status_code == 422


def test_several_candidates_pass_only_if_every_call_is_whole(server, http):
    second = candidate(calling("cut"), finishReason="MAX_TOKENS", index=1)
    server.play([sse(candidate(calling("good"), finishReason="STOP"), second)])
    reply = http.post(f"{GEMINI}?alt=sse", json=DECLARED | {"generationConfig": {"candidateCount": 2}})
    assert reply.status_code == 422 and "functionCall" not in reply.text
