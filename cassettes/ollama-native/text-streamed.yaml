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
         "content": "What is the capital of France? Answer in one word."
        }
       ],
       "options": {
        "num_predict": 60,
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
        {"model":"smol","created_at":"2026-12-31T07:25:11.220160631Z","message":{"role":"assistant","content":"Paris"},"done":false}
        {"model":"smol","created_at":"2026-12-31T07:25:11.27996879Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":459636046,"load_duration":56520651,"prompt_eval_count":21,"prompt_eval_duration":340935064,"eval_count":2,"eval_duration":59538976}
version: 1
