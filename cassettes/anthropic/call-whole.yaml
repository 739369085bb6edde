metadata:
  label: 'synthetic: rendered by truestop''s fault server; the vendor was not called'
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "claude-haiku-4-5",
       "max_tokens": 1000,
       "messages": [
        {
         "role": "user",
         "content": [
          {
           "type": "text",
           "text": "Call write_file with path \"notes.txt\" and content \"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.\""
          }
         ]
        }
       ],
       "tools": [
        {
         "name": "read_file",
         "description": "Read a file.",
         "input_schema": {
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
        },
        {
         "name": "write_file",
         "description": "Write a file.",
         "input_schema": {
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
       ],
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
      string: '{"id": "msg_0", "type": "message", "role": "assistant", "model": "scripted", "stop_sequence": null, "content":
        [{"type": "tool_use", "id": "toolu_0_0", "name": "write_file", "input": {"path": "notes.txt", "content": "The quick
        brown fox."}}], "stop_reason": "tool_use", "usage": {"input_tokens": 10, "cache_read_input_tokens": 0, "cache_creation_input_tokens":
        0, "output_tokens": 5, "output_tokens_details": {"thinking_tokens": 0}}}'
version: 1
