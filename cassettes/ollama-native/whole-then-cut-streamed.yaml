metadata:
  label: recorded from Ollama 0.24.0 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "smol",
       "messages": [
        {
         "role": "user",
         "content": "Call read_file with path \"x.txt\" and call write_file with path \"y.txt\" and content \"Hello there.\""
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "c1",
           "function": {
            "name": "read_file",
            "arguments": {
             "path": "x.txt"
            }
           }
          },
          {
           "id": "c2",
           "function": {
            "name": "write_file",
            "arguments": {
             "path": "y.txt",
             "content": "Hello there."
            }
           }
          }
         ]
        },
        {
         "role": "tool",
         "content": "ok",
         "tool_name": "read_file",
         "tool_call_id": "c1"
        },
        {
         "role": "tool",
         "content": "ok",
         "tool_name": "write_file",
         "tool_call_id": "c2"
        },
        {
         "role": "assistant",
         "content": "Done."
        },
        {
         "role": "user",
         "content": "Call read_file with path \"a.txt\" and call write_file with path \"notes.txt\" and content \"The quick brown fox jumps over the lazy dog, then runs across the wide green field.\""
        }
       ],
       "tools": [
        {
         "type": "function",
         "function": {
          "name": "read_file",
          "description": "Read a file.",
          "parameters": {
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
         }
        },
        {
         "type": "function",
         "function": {
          "name": "write_file",
          "description": "Write a file.",
          "parameters": {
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
        }
       ],
       "options": {
        "num_predict": 60,
        "temperature": 0
       },
       "stream": true,
       "truncate": false,
       "shift": false
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/x-ndjson
    body:
      string: |
        {"model":"smol","created_at":"2026-12-31T07:45:43.666263943Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_t166aulb","function":{"index":0,"name":"read_file","arguments":{"path":"a.txt"}}}]},"done":false}
        {"model":"smol","created_at":"2026-12-31T07:45:46.573228819Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":4852726673,"load_duration":64292705,"prompt_eval_count":529,"prompt_eval_duration":115841866,"eval_count":60,"eval_duration":4629899082}
version: 1
