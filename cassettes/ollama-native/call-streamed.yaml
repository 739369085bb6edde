metadata:
  label: recorded from Ollama 0.24.0 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/api/chat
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
       "options": {
        "num_predict": 120,
        "temperature": 0
       },
       "stream": true,
       "truncate": false,
       "shift": false
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/x-ndjson
    body:
      string: |
        {"model":"smol","created_at":"2026-12-31T07:25:21.891785402Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_agbsq40x","function":{"index":0,"name":"write_file","arguments":{"content":"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.","path":"notes.txt"}}}]},"done":false}
        {"model":"smol","created_at":"2026-12-31T07:25:22.367006002Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10689470964,"load_duration":48153715,"prompt_eval_count":404,"prompt_eval_duration":5553667895,"eval_count":67,"eval_duration":5042131735}
version: 1
