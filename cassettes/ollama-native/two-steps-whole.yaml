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
       "stream": false,
       "truncate": false,
       "shift": false
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"model":"smol","created_at":"2026-12-31T07:25:36.820594602Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_l6gkd7c6","function":{"index":0,"name":"read_file","arguments":{"path":"a.txt"}}}]},"done":true,"done_reason":"stop","total_duration":1941925484,"load_duration":44032679,"prompt_eval_count":386,"prompt_eval_duration":58653694,"eval_count":31,"eval_duration":1822075637}'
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
           "id": "call_l6gkd7c6",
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
         "tool_call_id": "call_l6gkd7c6"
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
       "stream": false,
       "truncate": false,
       "shift": false
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"model":"smol","created_at":"2026-12-31T07:25:40.01594317Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_7j1u3a25","function":{"index":0,"name":"write_file","arguments":{"path":"b.txt","content":"The
        meeting is at noon."}}}]},"done":true,"done_reason":"stop","total_duration":3192047220,"load_duration":43889757,"prompt_eval_count":434,"prompt_eval_duration":501158567,"eval_count":39,"eval_duration":2624018289}'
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
           "id": "call_l6gkd7c6",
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
         "tool_call_id": "call_l6gkd7c6"
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "call_7j1u3a25",
           "function": {
            "name": "write_file",
            "arguments": {
             "path": "b.txt",
             "content": "The meeting is at noon."
            }
           }
          }
         ]
        },
        {
         "role": "tool",
         "content": "ok",
         "tool_name": "write_file",
         "tool_call_id": "call_7j1u3a25"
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
       "stream": false,
       "truncate": false,
       "shift": false
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"model":"smol","created_at":"2026-12-31T07:25:41.252577583Z","message":{"role":"assistant","content":"Done."},"done":true,"done_reason":"stop","total_duration":1231986301,"load_duration":76184498,"prompt_eval_count":486,"prompt_eval_duration":979482441,"eval_count":3,"eval_duration":170355862}'
version: 1
