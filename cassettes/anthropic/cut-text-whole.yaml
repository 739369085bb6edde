metadata:
  label: 'synthetic: rendered by truestop''s fault server; the vendor was not called'
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "claude-haiku-4-5",
       "max_tokens": 16,
       "messages": [
        {
         "role": "user",
         "content": [
          {
           "type": "text",
           "text": "Write a long essay about the history of the bicycle."
          }
         ]
        }
       ],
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
      string: '{"id": "msg_0", "type": "message", "role": "assistant", "model": "scripted", "stop_sequence": null, "content":
        [{"type": "text", "text": "The bicycle began as a wooden"}], "stop_reason": "max_tokens", "usage": {"input_tokens":
        18, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 16, "output_tokens_details":
        {"thinking_tokens": 0}}}'
version: 1
