metadata:
  label: recorded from Ollama 0.24.0 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/responses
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
      - application/json
    body:
      string: |
        {"id":"resp_776850","object":"response","created_at":1798703169,"completed_at":1798703169,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"fc_resp_776850_0","type":"function_call","status":"completed","call_id":"call_biz4h9i6","name":"read_file","arguments":"{\"path\":\"a.txt\"}"}],"error":null,"tools":[{"type":"function","name":"read_file","description":"Read a file.","strict":false,"parameters":{"additionalProperties":false,"properties":{"path":{"type":"string"}},"required":["path"],"type":"object"}},{"type":"function","name":"write_file","description":"Write a file.","strict":false,"parameters":{"additionalProperties":false,"properties":{"content":{"type":"string"},"path":{"type":"string"}},"required":["path","content"],"type":"object"}}],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":529,"output_tokens":60,"total_tokens":589,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":60,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
