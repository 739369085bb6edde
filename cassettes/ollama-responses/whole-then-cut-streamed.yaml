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
       "stream": true,
       "temperature": 0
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
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798703162,"error":null,"frequency_penalty":0,"id":"resp_55627","incomplete_details":null,"instructions":null,"max_output_tokens":60,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Read a file.","name":"read_file","parameters":{"additionalProperties":false,"properties":{"path":{"type":"string"}},"required":["path"],"type":"object"},"strict":false,"type":"function"},{"description":"Write a file.","name":"write_file","parameters":{"additionalProperties":false,"properties":{"content":{"type":"string"},"path":{"type":"string"}},"required":["path","content"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798703162,"error":null,"frequency_penalty":0,"id":"resp_55627","incomplete_details":null,"instructions":null,"max_output_tokens":60,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Read a file.","name":"read_file","parameters":{"additionalProperties":false,"properties":{"path":{"type":"string"}},"required":["path"],"type":"object"},"strict":false,"type":"function"},{"description":"Write a file.","name":"write_file","parameters":{"additionalProperties":false,"properties":{"content":{"type":"string"},"path":{"type":"string"}},"required":["path","content"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"call_6vaa7xb6","id":"fc_636427_0","name":"read_file","status":"in_progress","type":"function_call"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"path\":\"a.txt\"}","item_id":"fc_636427_0","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"path\":\"a.txt\"}","item_id":"fc_636427_0","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"path\":\"a.txt\"}","call_id":"call_6vaa7xb6","id":"fc_636427_0","name":"read_file","status":"completed","type":"function_call"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798703165,"created_at":1798703165,"error":null,"frequency_penalty":0,"id":"resp_55627","incomplete_details":null,"instructions":null,"max_output_tokens":60,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"arguments":"{\"path\":\"a.txt\"}","call_id":"call_6vaa7xb6","id":"fc_636427_0","name":"read_file","status":"completed","type":"function_call"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Read a file.","name":"read_file","parameters":{"additionalProperties":false,"properties":{"path":{"type":"string"}},"required":["path"],"type":"object"},"strict":false,"type":"function"},{"description":"Write a file.","name":"write_file","parameters":{"additionalProperties":false,"properties":{"content":{"type":"string"},"path":{"type":"string"}},"required":["path","content"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":529,"input_tokens_details":{"cached_tokens":0},"output_tokens":60,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":589}},"sequence_number":6,"type":"response.completed"}

version: 1
