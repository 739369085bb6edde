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
         "content": "What is the capital of France? Answer in one word."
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Paris"}}],"created":1798702101,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":21,"total_tokens":23,"prompt_tokens_details":{"cached_tokens":20}},"id":"chatcmpl-ns2AyKQKGDL37jBpNk3xNNtZqqrqsx8F","timings":{"cache_n":20,"prompt_n":1,"prompt_ms":77.472,"prompt_per_token_ms":77.472,"prompt_per_second":12.907889301941347,"predicted_n":2,"predicted_ms":76.667,"predicted_per_token_ms":38.3335,"predicted_per_second":26.08684310068217}}'
version: 1
