metadata:
  label: recorded from Ollama 0.24.0 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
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
       "max_tokens": 120,
       "temperature": 0,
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
      string: |
        {"id":"chatcmpl-34","object":"chat.completion","created":1798701984,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_moe8ifxf","index":0,"type":"function","function":{"name":"read_file","arguments":"{\"path\":\"a.txt\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":386,"completion_tokens":31,"total_tokens":417}}
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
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
           "id": "call_moe8ifxf",
           "type": "function",
           "function": {
            "name": "read_file",
            "arguments": "{\"path\":\"a.txt\"}"
           }
          }
         ]
        },
        {
         "role": "tool",
         "tool_call_id": "call_moe8ifxf",
         "content": "The meeting is at noon."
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
       "max_tokens": 120,
       "temperature": 0,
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
      string: |
        {"id":"chatcmpl-854","object":"chat.completion","created":1798701988,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_s79vf69l","index":0,"type":"function","function":{"name":"write_file","arguments":"{\"path\":\"b.txt\",\"content\":\"The meeting is at noon.\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":434,"completion_tokens":39,"total_tokens":473}}
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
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
           "id": "call_moe8ifxf",
           "type": "function",
           "function": {
            "name": "read_file",
            "arguments": "{\"path\":\"a.txt\"}"
           }
          }
         ]
        },
        {
         "role": "tool",
         "tool_call_id": "call_moe8ifxf",
         "content": "The meeting is at noon."
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "call_s79vf69l",
           "type": "function",
           "function": {
            "name": "write_file",
            "arguments": "{\"path\":\"b.txt\",\"content\":\"The meeting is at noon.\"}"
           }
          }
         ]
        },
        {
         "role": "tool",
         "tool_call_id": "call_s79vf69l",
         "content": "ok"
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
       "max_tokens": 120,
       "temperature": 0,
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
      string: |
        {"id":"chatcmpl-485","object":"chat.completion","created":1798701989,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Done."},"finish_reason":"stop"}],"usage":{"prompt_tokens":486,"completion_tokens":3,"total_tokens":489}}
version: 1
