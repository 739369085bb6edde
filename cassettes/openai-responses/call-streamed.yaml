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
       "stream": true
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
        data: {"type": "response.created", "response": {"id": "resp_0", "object": "response", "created_at": 0, "model": "scripted", "error": null, "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "status": "in_progress", "output": []}, "sequence_number": 0}

        event: response.output_item.added
        data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "function_call", "id": "fc_0_0", "call_id": "call_0_0", "name": "write_file", "arguments": "", "status": "completed"}, "sequence_number": 1}

        event: response.function_call_arguments.delta
        data: {"type": "response.function_call_arguments.delta", "item_id": "fc_0_0", "output_index": 0, "delta": "{\"path\":", "sequence_number": 2}

        event: response.function_call_arguments.delta
        data: {"type": "response.function_call_arguments.delta", "item_id": "fc_0_0", "output_index": 0, "delta": " \"notes.", "sequence_number": 3}

        event: response.function_call_arguments.delta
        data: {"type": "response.function_call_arguments.delta", "item_id": "fc_0_0", "output_index": 0, "delta": "txt\", \"c", "sequence_number": 4}

        event: response.function_call_arguments.delta
        data: {"type": "response.function_call_arguments.delta", "item_id": "fc_0_0", "output_index": 0, "delta": "ontent\":", "sequence_number": 5}

        event: response.function_call_arguments.delta
        data: {"type": "response.function_call_arguments.delta", "item_id": "fc_0_0", "output_index": 0, "delta": " \"The qu", "sequence_number": 6}

        event: response.function_call_arguments.delta
        data: {"type": "response.function_call_arguments.delta", "item_id": "fc_0_0", "output_index": 0, "delta": "ick brow", "sequence_number": 7}

        event: response.function_call_arguments.delta
        data: {"type": "response.function_call_arguments.delta", "item_id": "fc_0_0", "output_index": 0, "delta": "n fox.\"}", "sequence_number": 8}

        event: response.output_item.done
        data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "function_call", "id": "fc_0_0", "call_id": "call_0_0", "name": "write_file", "arguments": "{\"path\": \"notes.txt\", \"content\": \"The quick brown fox.\"}", "status": "completed"}, "sequence_number": 9}

        event: response.completed
        data: {"type": "response.completed", "response": {"id": "resp_0", "object": "response", "created_at": 0, "model": "scripted", "error": null, "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "output": [{"type": "function_call", "id": "fc_0_0", "call_id": "call_0_0", "name": "write_file", "arguments": "{\"path\": \"notes.txt\", \"content\": \"The quick brown fox.\"}", "status": "completed"}], "usage": {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}, "status": "completed", "incomplete_details": null}, "sequence_number": 10}

version: 1
