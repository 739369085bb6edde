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
       "max_tokens": 40,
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
      string: '{"id":"chatcmpl-ZomRSUwcFWj0kU9p865QhozuaobZC1f9","type":"message","role":"assistant","content":[{"type":"tool_use","id":"UiBIiNds6uLoHpdPak6jxoU3LQnGokWC","name":"write_file","input":{}}],"model":"smol","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":429,"input_tokens":1,"output_tokens":40}}'
version: 1
