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
       "stream": true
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
        event: message_start
        data: {"type": "message_start", "message": {"id": "msg_0", "type": "message", "role": "assistant", "model": "scripted", "stop_sequence": null, "content": [], "stop_reason": null, "usage": {"input_tokens": 18, "cache_read_input_tokens": 0, "cache_creation_input_tokens": 0, "output_tokens": 0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "The bicy"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "cle bega"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "n as a w"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "ooden"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens", "stop_sequence": null}, "usage": {"output_tokens": 16, "output_tokens_details": {"thinking_tokens": 0}}}

        event: message_stop
        data: {"type": "message_stop"}

version: 1
