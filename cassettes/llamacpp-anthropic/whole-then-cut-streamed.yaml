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
        data: {"type":"message_start","message":{"id":"chatcmpl-p2B2oECotlNrKvFwF8HmZ1RgqjZmonyd","type":"message","role":"assistant","content":[],"model":"smol","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":557,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"ntTZzrLt3fTXNLbkd4u1J9lnzI04I6Oi","name":"read_file"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"path"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\":"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"a"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"."}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"txt"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"}"}}

        event: content_block_start
        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"WqSIfMj6RGIahPNL16Wpd2DmFBMsBxTX","name":"write_file"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"path"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\":"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":" \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"notes"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"."}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"txt"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":" \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"content"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\":"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":" \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"The"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":" quick"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":" brown"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":1}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":60}}

        event: message_stop
        data: {"type":"message_stop"}

version: 1
