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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798702162,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"CDSJR9SzkrWfe6HRcELF5zsK6kpuNGJh","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798702164,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798702165,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"path"}}]}}],"created":1798702165,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798702165,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798702165,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"notes"}}]}}],"created":1798702165,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798702166,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"txt"}}]}}],"created":1798702166,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798702166,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798702166,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"content"}}]}}],"created":1798702166,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798702166,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798702166,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"The"}}]}}],"created":1798702167,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" quick"}}]}}],"created":1798702167,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" brown"}}]}}],"created":1798702167,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" fox"}}]}}],"created":1798702167,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" jumps"}}]}}],"created":1798702167,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" over"}}]}}],"created":1798702167,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798702168,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lazy"}}]}}],"created":1798702168,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" dog"}}]}}],"created":1798702168,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798702168,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" then"}}]}}],"created":1798702168,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" runs"}}]}}],"created":1798702168,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798702168,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798702168,"id":"chatcmpl-pnrrr52YGHKGfHGAXjp4iQfwCMCdwNU2","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":430,"total_tokens":470,"prompt_tokens_details":{"cached_tokens":379}},"timings":{"cache_n":379,"prompt_n":51,"prompt_ms":3814.277,"prompt_per_token_ms":74.78974509803922,"prompt_per_second":13.370817064413517,"predicted_n":40,"predicted_ms":5941.207,"predicted_per_token_ms":148.530175,"predicted_per_second":6.732638670896335}}

        data: [DONE]

version: 1
