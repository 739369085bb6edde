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
       "stream": true,
       "stream_options": {
        "include_usage": true
       }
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
        data: {"id":"chatcmpl-928","object":"chat.completion.chunk","created":1798701976,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_zu7zm7ss","index":0,"type":"function","function":{"name":"read_file","arguments":"{\"path\":\"a.txt\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-928","object":"chat.completion.chunk","created":1798701977,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-928","object":"chat.completion.chunk","created":1798701977,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":386,"completion_tokens":31,"total_tokens":417}}

        data: [DONE]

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
           "id": "call_zu7zm7ss",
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
         "tool_call_id": "call_zu7zm7ss",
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
       "stream": true,
       "stream_options": {
        "include_usage": true
       }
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
        data: {"id":"chatcmpl-352","object":"chat.completion.chunk","created":1798701980,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_zgcm0tq4","index":0,"type":"function","function":{"name":"write_file","arguments":"{\"path\":\"b.txt\",\"content\":\"The meeting is at noon.\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-352","object":"chat.completion.chunk","created":1798701981,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-352","object":"chat.completion.chunk","created":1798701981,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":434,"completion_tokens":39,"total_tokens":473}}

        data: [DONE]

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
           "id": "call_zu7zm7ss",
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
         "tool_call_id": "call_zu7zm7ss",
         "content": "The meeting is at noon."
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "call_zgcm0tq4",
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
         "tool_call_id": "call_zgcm0tq4",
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
       "stream": true,
       "stream_options": {
        "include_usage": true
       }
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
        data: {"id":"chatcmpl-176","object":"chat.completion.chunk","created":1798701982,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Done"},"finish_reason":null}]}

        data: {"id":"chatcmpl-176","object":"chat.completion.chunk","created":1798701982,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-176","object":"chat.completion.chunk","created":1798701982,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-176","object":"chat.completion.chunk","created":1798701982,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":486,"completion_tokens":3,"total_tokens":489}}

        data: [DONE]

version: 1
