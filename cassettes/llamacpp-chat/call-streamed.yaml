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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798702102,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"iiI5EEEzprtz0NiBqTT0nermni5xPifK","type":"function","function":{"name":"write_file","arguments":"{"}}]}}],"created":1798702103,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798702104,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"path"}}]}}],"created":1798702104,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798702104,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798702104,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"notes"}}]}}],"created":1798702105,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798702105,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"txt"}}]}}],"created":1798702105,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798702105,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798702105,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"content"}}]}}],"created":1798702105,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798702105,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798702106,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"The"}}]}}],"created":1798702106,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" quick"}}]}}],"created":1798702106,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" brown"}}]}}],"created":1798702106,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" fox"}}]}}],"created":1798702106,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" jumps"}}]}}],"created":1798702106,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" over"}}]}}],"created":1798702106,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798702107,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" lazy"}}]}}],"created":1798702107,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" dog"}}]}}],"created":1798702107,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798702107,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" then"}}]}}],"created":1798702107,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" runs"}}]}}],"created":1798702107,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" across"}}]}}],"created":1798702108,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798702108,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" wide"}}]}}],"created":1798702108,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" green"}}]}}],"created":1798702108,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" field"}}]}}],"created":1798702108,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798702108,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" swim"}}]}}],"created":1798702108,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]}}],"created":1798702109,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" the"}}]}}],"created":1798702109,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" cold"}}]}}],"created":1798702109,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" river"}}]}}],"created":1798702109,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" and"}}]}}],"created":1798702109,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" sleep"}}]}}],"created":1798702109,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]}}],"created":1798702110,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" under"}}]}}],"created":1798702110,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" an"}}]}}],"created":1798702110,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" old"}}]}}],"created":1798702110,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" oak"}}]}}],"created":1798702110,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" tree"}}]}}],"created":1798702110,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".\""}}]}}],"created":1798702111,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798702111,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798702112,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798702112,"id":"chatcmpl-QnVXrLzEA6vym382f9GRttMUl14deokG","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":67,"prompt_tokens":430,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":429}},"timings":{"cache_n":429,"prompt_n":1,"prompt_ms":149.378,"prompt_per_token_ms":149.378,"prompt_per_second":6.694426220728622,"predicted_n":67,"predicted_ms":10013.003,"predicted_per_token_ms":149.44780597014926,"predicted_per_second":6.691299303515638}}

        data: [DONE]

version: 1
