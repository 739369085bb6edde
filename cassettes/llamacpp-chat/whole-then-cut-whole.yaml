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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"read_file","arguments":"{\"path\":
        \"a.txt\"}"},"id":"frXPQvMqilrVZeKpMy7OlLz2TzYldxl8"},{"type":"function","function":{"name":"write_file","arguments":"{\"path\":
        \"notes.txt\", \"content\": \"The quick brown"},"id":"mvXVyuYdgqflK73lM5j98w2k5YUkV130"}]}}],"created":1798703206,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":60,"prompt_tokens":558,"total_tokens":618,"prompt_tokens_details":{"cached_tokens":557}},"id":"chatcmpl-MNcRan7Bi0DweIBkJula6Zczr1f8ZIrJ","timings":{"cache_n":557,"prompt_n":1,"prompt_ms":257.641,"prompt_per_token_ms":257.641,"prompt_per_second":3.8813698130344156,"predicted_n":60,"predicted_ms":12892.804,"predicted_per_token_ms":214.88006666666666,"predicted_per_second":4.653758794440682}}'
version: 1
