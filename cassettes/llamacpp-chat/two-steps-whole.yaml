metadata:
  label: recorded from llama.cpp b9222 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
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
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"read_file","arguments":"{\"path\":
        \"a.txt\"}"},"id":"QXKvr41eMVkJdbVrP7qORPEw2vmeLcLo"}]}}],"created":1798702146,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":412,"total_tokens":443,"prompt_tokens_details":{"cached_tokens":411}},"id":"chatcmpl-XqiAUpcaF9UoXGWlJwJY3M5zZDZSS1tB","timings":{"cache_n":411,"prompt_n":1,"prompt_ms":152.196,"prompt_per_token_ms":152.196,"prompt_per_second":6.570474913926779,"predicted_n":31,"predicted_ms":4342.599,"predicted_per_token_ms":140.08383870967742,"predicted_per_second":7.138582217699584}}'
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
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
           "id": "QXKvr41eMVkJdbVrP7qORPEw2vmeLcLo",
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
         "tool_call_id": "QXKvr41eMVkJdbVrP7qORPEw2vmeLcLo",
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
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"write_file","arguments":"{\"path\":
        \"b.txt\", \"content\": \"The meeting is at noon.\"}"},"id":"jd5nArhRU0Jp0PrY9e1PuZDRnHotLC07"}]}}],"created":1798702155,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":41,"prompt_tokens":461,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":442}},"id":"chatcmpl-GpGpurdczNSqoKdXdMnP9Soo8OkQJzgh","timings":{"cache_n":442,"prompt_n":19,"prompt_ms":2380.697,"prompt_per_token_ms":125.29984210526317,"prompt_per_second":7.980856026617414,"predicted_n":41,"predicted_ms":6577.496,"predicted_per_token_ms":160.4267317073171,"predicted_per_second":6.233375132421212}}'
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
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
           "id": "QXKvr41eMVkJdbVrP7qORPEw2vmeLcLo",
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
         "tool_call_id": "QXKvr41eMVkJdbVrP7qORPEw2vmeLcLo",
         "content": "The meeting is at noon."
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "jd5nArhRU0Jp0PrY9e1PuZDRnHotLC07",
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
         "tool_call_id": "jd5nArhRU0Jp0PrY9e1PuZDRnHotLC07",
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
      - application/json; charset=utf-8
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Done."}}],"created":1798702159,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":515,"total_tokens":518,"prompt_tokens_details":{"cached_tokens":501}},"id":"chatcmpl-vcpvdBvOwRiPDbAEjwLWvUmunROOTzYF","timings":{"cache_n":501,"prompt_n":14,"prompt_ms":2586.927,"prompt_per_token_ms":184.78050000000002,"prompt_per_second":5.411826464372593,"predicted_n":3,"predicted_ms":472.573,"predicted_per_token_ms":157.52433333333332,"predicted_per_second":6.348225565150781}}'
version: 1
