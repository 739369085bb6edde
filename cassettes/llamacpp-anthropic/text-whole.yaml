metadata:
  label: recorded from llama.cpp b9222 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-8XugBwRnkZdEsjcljzLTk5frX1JcMc7W","type":"message","role":"assistant","content":[{"type":"text","text":"Paris"}],"model":"smol","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":20,"input_tokens":1,"output_tokens":2}}'
version: 1
