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
          "content": "Call write_file with path \"notes.txt\" and content \"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.\""
         }
        ]
       },
       "parameters": {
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
        "max_tokens": 1000,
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
      string: '{"request_id": "request-0", "output": {"choices": [{"message": {"role": "assistant", "content": "", "tool_calls":
        [{"id": "call_0_0", "type": "function", "function": {"name": "write_file", "arguments": "{\"path\": \"notes.txt\",
        \"content\": \"The quick brown fox.\"}"}}]}, "finish_reason": "tool_calls"}]}, "usage": {"input_tokens": 10, "output_tokens":
        5, "total_tokens": 15, "prompt_tokens_details": {"cached_tokens": 0, "cache_creation_input_tokens": 0}, "output_tokens_details":
        {"reasoning_tokens": 0}}}'
version: 1
