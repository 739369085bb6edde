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
       "stream": true,
       "stream_options": {
        "include_usage": true
       }
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - text/event-stream
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798702101,"id":"chatcmpl-jQGwCAVhZhHkVGOieE5KnCY4h40KmAJ9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Paris"}}],"created":1798702101,"id":"chatcmpl-jQGwCAVhZhHkVGOieE5KnCY4h40KmAJ9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798702101,"id":"chatcmpl-jQGwCAVhZhHkVGOieE5KnCY4h40KmAJ9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798702101,"id":"chatcmpl-jQGwCAVhZhHkVGOieE5KnCY4h40KmAJ9","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":2,"prompt_tokens":21,"total_tokens":23,"prompt_tokens_details":{"cached_tokens":1}},"timings":{"cache_n":1,"prompt_n":20,"prompt_ms":1081.588,"prompt_per_token_ms":54.0794,"prompt_per_second":18.491329415637008,"predicted_n":2,"predicted_ms":83.589,"predicted_per_token_ms":41.7945,"predicted_per_second":23.926593212025505}}

        data: [DONE]

version: 1
