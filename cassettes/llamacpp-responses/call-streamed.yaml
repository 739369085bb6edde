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
       "max_output_tokens": 120,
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
        data: {"type":"response.created","response":{"id":"resp_CsmZHhrAt0UzYcokP16J5FJy2uJJDZrq","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_CsmZHhrAt0UzYcokP16J5FJy2uJJDZrq","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay","name":"write_file","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"notes","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"txt","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\",","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"content","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"The","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" quick","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" brown","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" fox","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" jumps","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" over","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" the","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" lazy","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" dog","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" then","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" runs","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" across","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" the","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" wide","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" green","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" field","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" swim","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"s","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" the","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" cold","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" river","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" and","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" sleep","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"s","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" under","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" an","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" old","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" oak","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" tree","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".\"","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path\": \"notes.txt\", \"content\": \"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.\"}","call_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay","name":"write_file"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_CsmZHhrAt0UzYcokP16J5FJy2uJJDZrq","object":"response","created_at":1798702203,"status":"completed","model":"smol","output":[{"type":"function_call","status":"completed","arguments":"{\"path\": \"notes.txt\", \"content\": \"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.\"}","call_id":"fc_mnHsozaaoEIVmW1YHVYk2BPklUprM4ay","name":"write_file"}],"usage":{"input_tokens":430,"output_tokens":67,"total_tokens":497,"input_tokens_details":{"cached_tokens":379}}}}

version: 1
