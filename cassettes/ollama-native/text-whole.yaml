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
       "stream": false,
       "truncate": false,
       "shift": false
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/json; charset=utf-8
    body:
      string: '{"model":"smol","created_at":"2026-12-31T07:25:11.45245395Z","message":{"role":"assistant","content":"Paris"},"done":true,"done_reason":"stop","total_duration":163337354,"load_duration":53493766,"prompt_eval_count":21,"prompt_eval_duration":58019452,"eval_count":2,"eval_duration":49615810}'
version: 1
