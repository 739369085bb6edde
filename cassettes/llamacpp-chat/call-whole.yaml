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
        \"notes.txt\", \"content\": \"The quick brown fox jumps over the lazy dog, then runs across the wide green field,
        swims the cold river and sleeps under an old oak tree.\"}"},"id":"Tg8Nlyx2GDLrytJWjAFBIhrfl7ZjFDcf"}]}}],"created":1798702122,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":430,"total_tokens":497,"prompt_tokens_details":{"cached_tokens":429}},"id":"chatcmpl-jAEYevH3CJRUOqT6BkHyXERPXXrrKna6","timings":{"cache_n":429,"prompt_n":1,"prompt_ms":170.312,"prompt_per_token_ms":170.312,"prompt_per_second":5.8715768706843905,"predicted_n":67,"predicted_ms":10567.79,"predicted_per_token_ms":157.7282089552239,"predicted_per_second":6.34002000418252}}'
version: 1
