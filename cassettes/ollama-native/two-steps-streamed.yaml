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
         "content": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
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
        "num_predict": 120,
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
        {"model":"smol","created_at":"2026-12-31T07:25:29.924602079Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_th74szhv","function":{"index":0,"name":"read_file","arguments":{"path":"a.txt"}}}]},"done":false}
        {"model":"smol","created_at":"2026-12-31T07:25:30.380081098Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":3036710574,"load_duration":43209496,"prompt_eval_count":386,"prompt_eval_duration":790287699,"eval_count":31,"eval_duration":2182099591}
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
         "content": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "call_th74szhv",
           "function": {
            "name": "read_file",
            "arguments": {
             "path": "a.txt"
            }
           }
          }
         ]
        },
        {
         "role": "tool",
         "content": "The meeting is at noon.",
         "tool_name": "read_file",
         "tool_call_id": "call_th74szhv"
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
        "num_predict": 120,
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
        {"model":"smol","created_at":"2026-12-31T07:25:33.156717378Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_5y5yayy5","function":{"index":0,"name":"write_file","arguments":{"content":"The meeting is at noon.","path":"b.txt"}}}]},"done":false}
        {"model":"smol","created_at":"2026-12-31T07:25:33.61300108Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":3228270836,"load_duration":71312403,"prompt_eval_count":434,"prompt_eval_duration":517930066,"eval_count":39,"eval_duration":2616001597}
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
         "content": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "call_th74szhv",
           "function": {
            "name": "read_file",
            "arguments": {
             "path": "a.txt"
            }
           }
          }
         ]
        },
        {
         "role": "tool",
         "content": "The meeting is at noon.",
         "tool_name": "read_file",
         "tool_call_id": "call_th74szhv"
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "call_5y5yayy5",
           "function": {
            "name": "write_file",
            "arguments": {
             "content": "The meeting is at noon.",
             "path": "b.txt"
            }
           }
          }
         ]
        },
        {
         "role": "tool",
         "content": "ok",
         "tool_name": "write_file",
         "tool_call_id": "call_5y5yayy5"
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
        "num_predict": 120,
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
        {"model":"smol","created_at":"2026-12-31T07:25:34.572424337Z","message":{"role":"assistant","content":"Done"},"done":false}
        {"model":"smol","created_at":"2026-12-31T07:25:34.637341179Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"smol","created_at":"2026-12-31T07:25:34.70097678Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":1084570174,"load_duration":51230352,"prompt_eval_count":486,"prompt_eval_duration":899615124,"eval_count":3,"eval_duration":127993326}
version: 1
