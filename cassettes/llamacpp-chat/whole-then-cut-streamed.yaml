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
         "content": "Call read_file with path \"x.txt\" and call write_file with path \"y.txt\" and content \"Hello there.\""
        },
        {
         "role": "assistant",
         "content": "",
         "tool_calls": [
          {
           "id": "c1",
           "type": "function",
           "function": {
            "name": "read_file",
            "arguments": "{\"path\":\"x.txt\"}"
           }
          },
          {
           "id": "c2",
           "type": "function",
           "function": {
            "name": "write_file",
            "arguments": "{\"path\":\"y.txt\",\"content\":\"Hello there.\"}"
           }
          }
         ]
        },
        {
         "role": "tool",
         "tool_call_id": "c1",
         "content": "ok"
        },
        {
         "role": "tool",
         "tool_call_id": "c2",
         "content": "ok"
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
       "max_tokens": 60,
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798703179,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"YNnYHhXsKFijYDLV7yemr4wahEXSDoQx","type":"function","function":{"name":"read_file","arguments":"{"}}]}}],"created":1798703182,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798703183,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"path"}}]}}],"created":1798703183,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798703184,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798703184,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"a"}}]}}],"created":1798703184,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798703184,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"txt"}}]}}],"created":1798703185,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798703185,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798703185,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"U9O5c2LgOL2WquRb2lTCT3WUWEFQbYUN","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798703189,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798703189,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"path"}}]}}],"created":1798703189,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798703190,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798703190,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"notes"}}]}}],"created":1798703190,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"."}}]}}],"created":1798703190,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"txt"}}]}}],"created":1798703190,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\","}}]}}],"created":1798703191,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798703191,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"content"}}]}}],"created":1798703191,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798703191,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798703192,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"The"}}]}}],"created":1798703192,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" quick"}}]}}],"created":1798703192,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" brown"}}]}}],"created":1798703192,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798703192,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798703192,"id":"chatcmpl-avamPzevTHD25dhcYHYHukyrf9JxJog9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":60,"prompt_tokens":558,"total_tokens":618,"prompt_tokens_details":{"cached_tokens":557}},"timings":{"cache_n":557,"prompt_n":1,"prompt_ms":303.16,"prompt_per_token_ms":303.16,"prompt_per_second":3.2985882042485812,"predicted_n":60,"predicted_ms":13643.118,"predicted_per_token_ms":227.3853,"predicted_per_second":4.397821670969935}}

        data: [DONE]

version: 1
