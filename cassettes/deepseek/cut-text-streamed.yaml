metadata:
  label: 'synthetic: rendered by truestop''s fault server; the vendor was not called'
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: https://api.deepseek.com/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "deepseek-v4-flash",
       "messages": [
        {
         "role": "user",
         "content": "Write a long essay about the history of the bicycle."
        }
       ],
       "max_tokens": 16,
       "stream": true,
       "stream_options": {
        "include_usage": true
       }
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"id": "chatcmpl-0", "object": "chat.completion.chunk", "created": 0, "model": "scripted", "choices": [{"index": 0, "delta": {"role": "assistant", "content": ""}, "finish_reason": null}]}

        data: {"id": "chatcmpl-0", "object": "chat.completion.chunk", "created": 0, "model": "scripted", "choices": [{"index": 0, "delta": {"content": "The bicy"}, "finish_reason": null}]}

        data: {"id": "chatcmpl-0", "object": "chat.completion.chunk", "created": 0, "model": "scripted", "choices": [{"index": 0, "delta": {"content": "cle bega"}, "finish_reason": null}]}

        data: {"id": "chatcmpl-0", "object": "chat.completion.chunk", "created": 0, "model": "scripted", "choices": [{"index": 0, "delta": {"content": "n as a w"}, "finish_reason": null}]}

        data: {"id": "chatcmpl-0", "object": "chat.completion.chunk", "created": 0, "model": "scripted", "choices": [{"index": 0, "delta": {"content": "ooden"}, "finish_reason": null}]}

        data: {"id": "chatcmpl-0", "object": "chat.completion.chunk", "created": 0, "model": "scripted", "choices": [{"index": 0, "delta": {}, "finish_reason": "length"}]}

        data: {"id": "chatcmpl-0", "object": "chat.completion.chunk", "created": 0, "model": "scripted", "choices": [], "usage": {"prompt_tokens": 18, "completion_tokens": 16, "total_tokens": 34, "prompt_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "completion_tokens_details": {"reasoning_tokens": 0}}}

        data: [DONE]

version: 1
