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
         "content": "Call write_file with path \"notes.txt\" and content \"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.\""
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
       "max_tokens": 40,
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798701860,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"bGIM2h3P70cXnFetCEykIzsvs1kSacJS","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798701862,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798701862,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"path"}}]}}],"created":1798701862,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798701862,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798701863,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"notes"}}]}}],"created":1798701863,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798701863,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"txt"}}]}}],"created":1798701863,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798701863,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798701863,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"content"}}]}}],"created":1798701863,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798701864,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798701864,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"The"}}]}}],"created":1798701864,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" quick"}}]}}],"created":1798701864,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" brown"}}]}}],"created":1798701864,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" fox"}}]}}],"created":1798701864,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" jumps"}}]}}],"created":1798701864,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" over"}}]}}],"created":1798701865,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798701865,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lazy"}}]}}],"created":1798701865,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" dog"}}]}}],"created":1798701865,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798701865,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" then"}}]}}],"created":1798701865,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" runs"}}]}}],"created":1798701865,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798701865,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798701865,"id":"chatcmpl-cxcPgUj3e1t5EUiwoAeOPcdBE3o5krYK","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":430,"total_tokens":470,"prompt_tokens_details":{"cached_tokens":429}},"timings":{"cache_n":429,"prompt_n":1,"prompt_ms":166.099,"prompt_per_token_ms":166.099,"prompt_per_second":6.020505842900921,"predicted_n":40,"predicted_ms":5665.488,"predicted_per_token_ms":141.6372,"predicted_per_second":7.060292070162358}}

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
         "content": "Call write_file with path \"notes.txt\" and content \"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.\""
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "bGIM2h3P70cXnFetCEykIzsvs1kSacJS",
           "type": "function",
           "function": {
            "name": "write_file",
            "arguments": "{}"
           }
          }
         ]
        },
        {
         "role": "tool",
         "tool_call_id": "bGIM2h3P70cXnFetCEykIzsvs1kSacJS",
         "content": "Error: This call was cut off by the output token limit before its arguments were complete, so it was not run. The same call would be cut again: do the work in smaller pieces, with shorter arguments in each call."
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
       "max_tokens": 200,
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798701867,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"u2pZ8AvVYoOAG6zH9dnLg6e3QnN1SZNN","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798701869,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798701869,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"path"}}]}}],"created":1798701870,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798701870,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798701870,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"notes"}}]}}],"created":1798701870,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798701870,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"txt"}}]}}],"created":1798701870,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798701871,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798701871,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"content"}}]}}],"created":1798701871,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798701871,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798701871,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"The"}}]}}],"created":1798701872,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" quick"}}]}}],"created":1798701872,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" brown"}}]}}],"created":1798701872,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" fox"}}]}}],"created":1798701872,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" jumps"}}]}}],"created":1798701872,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" over"}}]}}],"created":1798701873,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798701873,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lazy"}}]}}],"created":1798701873,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" dog"}}]}}],"created":1798701873,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798701874,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" then"}}]}}],"created":1798701874,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" runs"}}]}}],"created":1798701874,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" across"}}]}}],"created":1798701874,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798701874,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" wide"}}]}}],"created":1798701875,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" green"}}]}}],"created":1798701875,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" field"}}]}}],"created":1798701875,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798701875,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" swim"}}]}}],"created":1798701876,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]}}],"created":1798701876,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798701876,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" cold"}}]}}],"created":1798701876,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" river"}}]}}],"created":1798701877,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798701877,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" sleep"}}]}}],"created":1798701877,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]}}],"created":1798701877,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" under"}}]}}],"created":1798701877,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" an"}}]}}],"created":1798701877,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" old"}}]}}],"created":1798701878,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" oak"}}]}}],"created":1798701878,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" tree"}}]}}],"created":1798701878,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".\""}}]}}],"created":1798701878,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798701878,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798701879,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798701879,"id":"chatcmpl-Vw4X98RqMvS8UItS7eZCJManWcWXmp7o","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":67,"prompt_tokens":512,"total_tokens":579,"prompt_tokens_details":{"cached_tokens":446}},"timings":{"cache_n":446,"prompt_n":66,"prompt_ms":1293.782,"prompt_per_token_ms":19.602757575757575,"prompt_per_second":51.01323097708888,"predicted_n":67,"predicted_ms":12646.32,"predicted_per_token_ms":188.7510447761194,"predicted_per_second":5.297983919432689}}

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
         "content": "Call write_file with path \"notes.txt\" and content \"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.\""
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "bGIM2h3P70cXnFetCEykIzsvs1kSacJS",
           "type": "function",
           "function": {
            "name": "write_file",
            "arguments": "{}"
           }
          }
         ]
        },
        {
         "role": "tool",
         "tool_call_id": "bGIM2h3P70cXnFetCEykIzsvs1kSacJS",
         "content": "Error: This call was cut off by the output token limit before its arguments were complete, so it was not run. The same call would be cut again: do the work in smaller pieces, with shorter arguments in each call."
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "u2pZ8AvVYoOAG6zH9dnLg6e3QnN1SZNN",
           "type": "function",
           "function": {
            "name": "write_file",
            "arguments": "{\"path\":\"notes.txt\",\"content\":\"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.\"}"
           }
          }
         ]
        },
        {
         "role": "tool",
         "tool_call_id": "u2pZ8AvVYoOAG6zH9dnLg6e3QnN1SZNN",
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
       "max_tokens": 200,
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798701881,"id":"chatcmpl-vS0fTTwlB6w1ISVUKaujXA97bnbW6mKd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Done"}}],"created":1798701881,"id":"chatcmpl-vS0fTTwlB6w1ISVUKaujXA97bnbW6mKd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798701881,"id":"chatcmpl-vS0fTTwlB6w1ISVUKaujXA97bnbW6mKd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798701882,"id":"chatcmpl-vS0fTTwlB6w1ISVUKaujXA97bnbW6mKd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798701882,"id":"chatcmpl-vS0fTTwlB6w1ISVUKaujXA97bnbW6mKd","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":3,"prompt_tokens":592,"total_tokens":595,"prompt_tokens_details":{"cached_tokens":578}},"timings":{"cache_n":578,"prompt_n":14,"prompt_ms":1833.918,"prompt_per_token_ms":130.99414285714286,"prompt_per_second":7.633929106972069,"predicted_n":3,"predicted_ms":346.931,"predicted_per_token_ms":115.64366666666666,"predicted_per_second":8.647252623720567}}

        data: [DONE]

version: 1
