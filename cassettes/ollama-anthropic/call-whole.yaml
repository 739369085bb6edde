metadata:
  label: recorded from Ollama 0.24.0 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/messages
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "smol",
       "max_tokens": 120,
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
      - application/json
    body:
      string: |
        {"id":"msg_cbfd91a15efd75dc6f6cbc03","type":"message","role":"assistant","model":"smol","content":[{"type":"tool_use","id":"call_a8zoumje","name":"write_file","input":{"path":"notes.txt","content":"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree."}}],"stop_reason":"tool_use","usage":{"input_tokens":404,"output_tokens":67}}
version: 1
