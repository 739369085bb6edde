metadata:
  label: recorded from llama.cpp b9222 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "smol",
       "max_tokens": 60,
       "messages": [
        {
         "role": "user",
         "content": [
          {
           "type": "text",
           "text": "What is the capital of France? Answer in one word."
          }
         ]
        }
       ],
       "stream": true,
       "temperature": 0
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
        data: {"type":"message_start","message":{"id":"chatcmpl-OXtDsxOipdG4OKRTaMrum0qUFOow5r53","type":"message","role":"assistant","content":[],"model":"smol","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":20,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Paris"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":2}}

        event: message_stop
        data: {"type":"message_stop"}

version: 1
