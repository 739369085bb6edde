metadata:
  label: recorded from Ollama 0.24.0 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "smol",
       "max_tokens": 60,
       "messages": [
        {
         "role": "user",
         "content": [
          {
           "type": "text",
           "text": "What is the capital of France? Answer in one word."
          }
         ]
        }
       ],
       "stream": false,
       "temperature": 0
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/json
    body:
      string: |
        {"id":"msg_7bd09a97e99c2fbac3d05a15","type":"message","role":"assistant","model":"smol","content":[{"type":"text","text":"Paris"}],"stop_reason":"end_turn","usage":{"input_tokens":21,"output_tokens":2}}
version: 1
