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
        data: {"type":"response.created","response":{"id":"resp_pd8vZTSQM5rVJ8SqzYjRxhCkEQN7YZ07","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_pd8vZTSQM5rVJ8SqzYjRxhCkEQN7YZ07","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5","name":"read_file","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"a","item_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"txt","item_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3","name":"write_file","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"notes","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"txt","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\",","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"content","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"The","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" quick","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" brown","item_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path\": \"a.txt\"}","call_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5","name":"read_file"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path\": \"notes.txt\", \"content\": \"The quick brown","call_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3","name":"write_file"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_pd8vZTSQM5rVJ8SqzYjRxhCkEQN7YZ07","object":"response","created_at":1798703216,"status":"completed","model":"smol","output":[{"type":"function_call","status":"completed","arguments":"{\"path\": \"a.txt\"}","call_id":"fc_ANTuH0quGOTV2qu6fvTX5uPBtm5w5KU5","name":"read_file"},{"type":"function_call","status":"completed","arguments":"{\"path\": \"notes.txt\", \"content\": \"The quick brown","call_id":"fc_nQ5MQCwVX9SOQMCXvyF65LOXupUfS9b3","name":"write_file"}],"usage":{"input_tokens":558,"output_tokens":60,"total_tokens":618,"input_tokens_details":{"cached_tokens":557}}}}

version: 1
