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
        "num_predict": 40,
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
        {"model":"smol","created_at":"2026-12-31T07:25:45.464834993Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":4189119065,"load_duration":77306181,"prompt_eval_count":404,"prompt_eval_duration":1180830175,"eval_count":40,"eval_duration":2902968398}
version: 1
