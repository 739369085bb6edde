metadata:
  label: recorded from llama.cpp b9222 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "smol",
       "input": [
        {
         "role": "user",
         "content": "What is the capital of France? Answer in one word."
        }
       ],
       "max_output_tokens": 60,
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
      string: '{"completed_at":1798702188,"created_at":1798702188,"id":"resp_6HFQHDLYPwbQ4GfFSLGGuxarJNCLe6mT","model":"smol","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Paris"}],"id":"msg_IIpp6A4WQONgDkihaq8dCxBFSt33HxCa","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":21,"output_tokens":2,"total_tokens":23,"input_tokens_details":{"cached_tokens":20}}}'
version: 1
