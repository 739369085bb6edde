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
         "content": "Call read_file with path \"x.txt\" and call write_file with path \"y.txt\" and content \"Hello there.\""
        },
        {
         "type": "function_call",
         "call_id": "c1",
         "name": "read_file",
         "arguments": "{\"path\":\"x.txt\"}"
        },
        {
         "type": "function_call",
         "call_id": "c2",
         "name": "write_file",
         "arguments": "{\"path\":\"y.txt\",\"content\":\"Hello there.\"}"
        },
        {
         "type": "function_call_output",
         "call_id": "c1",
         "output": "ok"
        },
        {
         "type": "function_call_output",
         "call_id": "c2",
         "output": "ok"
        },
        {
         "type": "message",
         "role": "assistant",
         "content": "Done."
        },
        {
         "role": "user",
         "content": "Call read_file with path \"a.txt\" and call write_file with path \"notes.txt\" and content \"The quick brown fox jumps over the lazy dog, then runs across the wide green field.\""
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
      string: '{"completed_at":1798703228,"created_at":1798703228,"id":"resp_kNvxXJJsyI2pEhDHPxtKTlK6UfJY8VNI","model":"smol","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path\":
        \"a.txt\"}","call_id":"fc_fcbWC1bNfsRc39KHjSrb5GoFGyCubNNj","name":"read_file"},{"type":"function_call","status":"completed","arguments":"{\"path\":
        \"notes.txt\", \"content\": \"The quick brown","call_id":"fc_zvK47B0bJdqRjrqyw5RCQUBF3BfXHpfA","name":"write_file"}],"status":"completed","usage":{"input_tokens":558,"output_tokens":60,"total_tokens":618,"input_tokens_details":{"cached_tokens":557}}}'
version: 1
