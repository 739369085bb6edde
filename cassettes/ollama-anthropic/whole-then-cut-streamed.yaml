metadata:
  label: recorded from Ollama 0.24.0 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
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
           "text": "Call read_file with path \"x.txt\" and call write_file with path \"y.txt\" and content \"Hello there.\""
          }
         ]
        },
        {
         "role": "assistant",
         "content": [
          {
           "type": "tool_use",
           "id": "c1",
           "name": "read_file",
           "input": {
            "path": "x.txt"
           }
          },
          {
           "type": "tool_use",
           "id": "c2",
           "name": "write_file",
           "input": {
            "path": "y.txt",
            "content": "Hello there."
           }
          }
         ]
        },
        {
         "role": "user",
         "content": [
          {
           "type": "tool_result",
           "tool_use_id": "c1",
           "content": [
            {
             "type": "text",
             "text": "ok"
            }
           ],
           "is_error": false
          },
          {
           "type": "tool_result",
           "tool_use_id": "c2",
           "content": [
            {
             "type": "text",
             "text": "ok"
            }
           ],
           "is_error": false
          }
         ]
        },
        {
         "role": "assistant",
         "content": [
          {
           "type": "text",
           "text": "Done."
          }
         ]
        },
        {
         "role": "user",
         "content": [
          {
           "type": "text",
           "text": "Call read_file with path \"a.txt\" and call write_file with path \"notes.txt\" and content \"The quick brown fox jumps over the lazy dog, then runs across the wide green field.\""
          }
         ]
        }
       ],
       "tools": [
        {
         "name": "read_file",
         "description": "Read a file.",
         "input_schema": {
          "additionalProperties": false,
          "properties": {
           "path": {
            "type": "string"
           }
          },
          "required": [
           "path"
          ],
          "type": "object"
         }
        },
        {
         "name": "write_file",
         "description": "Write a file.",
         "input_schema": {
          "additionalProperties": false,
          "properties": {
           "path": {
            "type": "string"
           },
           "content": {
            "type": "string"
           }
          },
          "required": [
           "path",
           "content"
          ],
          "type": "object"
         }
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
        data: {"type":"message_start","message":{"id":"msg_ad04b2bfa3b7cc0998343405","type":"message","role":"assistant","model":"smol","content":[],"usage":{"input_tokens":233,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_qk63074y","name":"read_file","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"path\":\"a.txt\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":529,"output_tokens":60}}

        event: message_stop
        data: {"type":"message_stop"}

version: 1
