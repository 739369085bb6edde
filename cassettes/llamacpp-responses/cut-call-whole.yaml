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
       "max_output_tokens": 40,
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
      string: '{"completed_at":1798702267,"created_at":1798702267,"id":"resp_zD0OYYbWKRZZ2AQIg8vHgVjxKl7yGXwa","model":"smol","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path\":
        \"notes.txt\", \"content\": \"The quick brown fox jumps over the lazy dog, then runs","call_id":"fc_RS2gsQ0NgbtAgOXZGPtOjldlyJ5t4qMS","name":"write_file"}],"status":"completed","usage":{"input_tokens":430,"output_tokens":40,"total_tokens":470,"input_tokens_details":{"cached_tokens":429}}}'
version: 1
