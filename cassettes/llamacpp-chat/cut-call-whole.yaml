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
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"write_file","arguments":"{\"path\":
        \"notes.txt\", \"content\": \"The quick brown fox jumps over the lazy dog, then runs"},"id":"5NmBFPKNOwwz2q2DbafXUaP3s4U64djV"}]}}],"created":1798702174,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":40,"prompt_tokens":430,"total_tokens":470,"prompt_tokens_details":{"cached_tokens":429}},"id":"chatcmpl-ghe3fZTBVvxb44v6CNY7IXr7pn9q5TB7","timings":{"cache_n":429,"prompt_n":1,"prompt_ms":144.4,"prompt_per_token_ms":144.4,"prompt_per_second":6.925207756232687,"predicted_n":40,"predicted_ms":5819.416,"predicted_per_token_ms":145.4854,"predicted_per_second":6.873541949913874}}'
version: 1
