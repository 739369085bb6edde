metadata:
  label: 'synthetic: rendered by truestop''s fault server; the vendor was not called'
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "gpt-4.1-mini",
       "messages": [
        {
         "role": "user",
         "content": "Write a long essay about the history of the bicycle."
        }
       ],
       "max_completion_tokens": 16,
       "stream": false
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/json
    body:
      string: '{"id": "chatcmpl-0", "object": "chat.completion", "created": 0, "model": "scripted", "choices": [{"index":
        0, "message": {"role": "assistant", "content": "The bicycle began as a wooden"}, "finish_reason": "length"}], "usage":
        {"prompt_tokens": 18, "completion_tokens": 16, "total_tokens": 34, "prompt_tokens_details": {"cached_tokens": 0, "cache_write_tokens":
        0}, "completion_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
