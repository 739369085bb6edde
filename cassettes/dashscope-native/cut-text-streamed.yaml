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
        "result_format": "message",
        "incremental_output": true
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
        data: {"request_id": "request-0", "output": {"choices": [{"message": {"role": "assistant", "content": ""}, "finish_reason": "null"}]}, "usage": {"input_tokens": 18, "output_tokens": 16, "total_tokens": 34, "prompt_tokens_details": {"cached_tokens": 0, "cache_creation_input_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}

        data: {"request_id": "request-0", "output": {"choices": [{"message": {"role": "assistant", "content": "The bicy"}, "finish_reason": "null"}]}, "usage": {"input_tokens": 18, "output_tokens": 16, "total_tokens": 34, "prompt_tokens_details": {"cached_tokens": 0, "cache_creation_input_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}

        data: {"request_id": "request-0", "output": {"choices": [{"message": {"role": "assistant", "content": "cle bega"}, "finish_reason": "null"}]}, "usage": {"input_tokens": 18, "output_tokens": 16, "total_tokens": 34, "prompt_tokens_details": {"cached_tokens": 0, "cache_creation_input_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}

        data: {"request_id": "request-0", "output": {"choices": [{"message": {"role": "assistant", "content": "n as a w"}, "finish_reason": "null"}]}, "usage": {"input_tokens": 18, "output_tokens": 16, "total_tokens": 34, "prompt_tokens_details": {"cached_tokens": 0, "cache_creation_input_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}

        data: {"request_id": "request-0", "output": {"choices": [{"message": {"role": "assistant", "content": "ooden"}, "finish_reason": "null"}]}, "usage": {"input_tokens": 18, "output_tokens": 16, "total_tokens": 34, "prompt_tokens_details": {"cached_tokens": 0, "cache_creation_input_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}

        data: {"request_id": "request-0", "output": {"choices": [{"message": {"role": "assistant", "content": ""}, "finish_reason": "length"}]}, "usage": {"input_tokens": 18, "output_tokens": 16, "total_tokens": 34, "prompt_tokens_details": {"cached_tokens": 0, "cache_creation_input_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}

version: 1
