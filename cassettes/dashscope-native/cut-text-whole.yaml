metadata:
  label: 'synthetic: rendered by truestop''s fault server; the vendor was not called'
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: https://dashscope.aliyuncs.com/api/v1/services/aigc/text-generation/generation
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "qwen-plus",
       "input": {
        "messages": [
         {
          "role": "user",
          "content": "Write a long essay about the history of the bicycle."
         }
        ]
       },
       "parameters": {
        "max_tokens": 16,
        "result_format": "message"
       }
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/json
    body:
      string: '{"request_id": "request-0", "output": {"choices": [{"message": {"role": "assistant", "content": "The bicycle
        began as a wooden"}, "finish_reason": "length"}]}, "usage": {"input_tokens": 18, "output_tokens": 16, "total_tokens":
        34, "prompt_tokens_details": {"cached_tokens": 0, "cache_creation_input_tokens": 0}, "output_tokens_details": {"reasoning_tokens":
        0}}}'
version: 1
