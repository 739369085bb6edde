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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798702125,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"5baGPeKrahLJjCIJ6i8UA1Y88KW4IRFx","type":"function","function":{"name":"read_file","arguments":"{"}}]}}],"created":1798702127,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798702128,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"path"}}]}}],"created":1798702128,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798702128,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798702128,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798702128,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798702128,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"txt"}}]}}],"created":1798702128,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798702129,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798702129,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798702130,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798702130,"id":"chatcmpl-t7S4ZgojjNYE0sP1OaHhVcfqmdZuUJUJ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":31,"prompt_tokens":412,"total_tokens":443,"prompt_tokens_details":{"cached_tokens":379}},"timings":{"cache_n":379,"prompt_n":33,"prompt_ms":2643.016,"prompt_per_token_ms":80.09139393939394,"prompt_per_second":12.48573599251764,"predicted_n":31,"predicted_ms":4515.029,"predicted_per_token_ms":145.64609677419355,"predicted_per_second":6.865958114554745}}

        data: [DONE]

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
           "id": "5baGPeKrahLJjCIJ6i8UA1Y88KW4IRFx",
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
         "tool_call_id": "5baGPeKrahLJjCIJ6i8UA1Y88KW4IRFx",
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798702132,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"R59RJLW5dBXJgIt6cDnLAsvTRjlKGDSP","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798702134,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798702135,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"path"}}]}}],"created":1798702135,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798702135,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798702135,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"b"}}]}}],"created":1798702135,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798702135,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"txt"}}]}}],"created":1798702135,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798702136,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798702136,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"content"}}]}}],"created":1798702136,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798702136,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798702137,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"The"}}]}}],"created":1798702137,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" meeting"}}]}}],"created":1798702137,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" is"}}]}}],"created":1798702137,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" at"}}]}}],"created":1798702137,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" noon"}}]}}],"created":1798702137,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".\""}}]}}],"created":1798702137,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798702138,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798702139,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798702139,"id":"chatcmpl-mG04C7WFWq8bYmKjmLOp7fN3xNThhHRd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":41,"prompt_tokens":461,"total_tokens":502,"prompt_tokens_details":{"cached_tokens":442}},"timings":{"cache_n":442,"prompt_n":19,"prompt_ms":2203.868,"prompt_per_token_ms":115.99305263157895,"prompt_per_second":8.621205988743428,"predicted_n":41,"predicted_ms":7018.089,"predicted_per_token_ms":171.1729024390244,"predicted_per_second":5.842046175247992}}

        data: [DONE]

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
           "id": "5baGPeKrahLJjCIJ6i8UA1Y88KW4IRFx",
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
         "tool_call_id": "5baGPeKrahLJjCIJ6i8UA1Y88KW4IRFx",
         "content": "The meeting is at noon."
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "R59RJLW5dBXJgIt6cDnLAsvTRjlKGDSP",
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
         "tool_call_id": "R59RJLW5dBXJgIt6cDnLAsvTRjlKGDSP",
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798702142,"id":"chatcmpl-FpJVWbiCmePfw6clTlznH2a8CDjC7igQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Done"}}],"created":1798702142,"id":"chatcmpl-FpJVWbiCmePfw6clTlznH2a8CDjC7igQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798702142,"id":"chatcmpl-FpJVWbiCmePfw6clTlznH2a8CDjC7igQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798702142,"id":"chatcmpl-FpJVWbiCmePfw6clTlznH2a8CDjC7igQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798702142,"id":"chatcmpl-FpJVWbiCmePfw6clTlznH2a8CDjC7igQ","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":515,"total_tokens":518,"prompt_tokens_details":{"cached_tokens":501}},"timings":{"cache_n":501,"prompt_n":14,"prompt_ms":2737.353,"prompt_per_token_ms":195.5252142857143,"prompt_per_second":5.114429889020524,"predicted_n":3,"predicted_ms":324.162,"predicted_per_token_ms":108.05399999999999,"predicted_per_second":9.254631943287617}}

        data: [DONE]

version: 1
