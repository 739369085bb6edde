metadata:
  label: 'synthetic: rendered by truestop''s fault server; the vendor was not called'
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "gpt-4.1-mini",
       "input": [
        {
         "role": "user",
         "content": "Call write_file with path \"notes.txt\" and content \"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.\""
        }
       ],
       "tools": [
        {
         "type": "function",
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
         },
         "strict": false
        },
        {
         "type": "function",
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
         },
         "strict": false
        }
       ],
       "max_output_tokens": 1000,
       "stream": false
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/json
    body:
      string: '{"id": "resp_0", "object": "response", "created_at": 0, "model": "scripted", "error": null, "parallel_tool_calls":
        true, "tool_choice": "auto", "tools": [], "output": [{"type": "function_call", "id": "fc_0_0", "call_id": "call_0_0",
        "name": "write_file", "arguments": "{\"path\": \"notes.txt\", \"content\": \"The quick brown fox.\"}", "status": "completed"}],
        "usage": {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15, "input_tokens_details": {"cached_tokens": 0,
        "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}, "status": "completed", "incomplete_details":
        null}'
version: 1
