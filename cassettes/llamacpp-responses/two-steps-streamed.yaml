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
         "content": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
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
        data: {"type":"response.created","response":{"id":"resp_4uTPfWvVG5t7rm60urT2IcRKimL3Nmui","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_4uTPfWvVG5t7rm60urT2IcRKimL3Nmui","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt","name":"read_file","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"a","item_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"txt","item_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path\": \"a.txt\"}","call_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt","name":"read_file"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_4uTPfWvVG5t7rm60urT2IcRKimL3Nmui","object":"response","created_at":1798702221,"status":"completed","model":"smol","output":[{"type":"function_call","status":"completed","arguments":"{\"path\": \"a.txt\"}","call_id":"fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt","name":"read_file"}],"usage":{"input_tokens":412,"output_tokens":31,"total_tokens":443,"input_tokens_details":{"cached_tokens":379}}}}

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
         "content": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
        },
        {
         "type": "function_call",
         "call_id": "fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt",
         "name": "read_file",
         "arguments": "{\"path\":\"a.txt\"}"
        },
        {
         "type": "function_call_output",
         "call_id": "fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt",
         "output": "The meeting is at noon."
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
        data: {"type":"response.created","response":{"id":"resp_L47mJtGDnUFeN2CWwDU9ul8t8KdEOstU","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_L47mJtGDnUFeN2CWwDU9ul8t8KdEOstU","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB","name":"write_file","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"path","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"b","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"txt","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\",","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"content","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"The","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" meeting","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" is","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" at","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" noon","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".\"","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"path\": \"b.txt\", \"content\": \"The meeting is at noon.\"}","call_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB","name":"write_file"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_L47mJtGDnUFeN2CWwDU9ul8t8KdEOstU","object":"response","created_at":1798702231,"status":"completed","model":"smol","output":[{"type":"function_call","status":"completed","arguments":"{\"path\": \"b.txt\", \"content\": \"The meeting is at noon.\"}","call_id":"fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB","name":"write_file"}],"usage":{"input_tokens":461,"output_tokens":41,"total_tokens":502,"input_tokens_details":{"cached_tokens":442}}}}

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
         "content": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
        },
        {
         "type": "function_call",
         "call_id": "fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt",
         "name": "read_file",
         "arguments": "{\"path\":\"a.txt\"}"
        },
        {
         "type": "function_call_output",
         "call_id": "fc_pbyNkVNHi2RdYUAAcajqWKdLtPLGmXAt",
         "output": "The meeting is at noon."
        },
        {
         "type": "function_call",
         "call_id": "fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB",
         "name": "write_file",
         "arguments": "{\"path\":\"b.txt\",\"content\":\"The meeting is at noon.\"}"
        },
        {
         "type": "function_call_output",
         "call_id": "fc_KdIr8XKSHO1vjkeuge0mnAdE2NuS0kzB",
         "output": "ok"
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
        data: {"type":"response.created","response":{"id":"resp_zVvbiqv5zfRrjHqUwYKjRMQGjAIIGsgQ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_zVvbiqv5zfRrjHqUwYKjRMQGjAIIGsgQ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_eLfKJVdRRn5nJxAZPW3g8ZsnmPy4Qx4t","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_eLfKJVdRRn5nJxAZPW3g8ZsnmPy4Qx4t","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_eLfKJVdRRn5nJxAZPW3g8ZsnmPy4Qx4t","delta":"Done"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_eLfKJVdRRn5nJxAZPW3g8ZsnmPy4Qx4t","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_eLfKJVdRRn5nJxAZPW3g8ZsnmPy4Qx4t","text":"Done."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_eLfKJVdRRn5nJxAZPW3g8ZsnmPy4Qx4t","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Done."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_eLfKJVdRRn5nJxAZPW3g8ZsnmPy4Qx4t","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Done."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_zVvbiqv5zfRrjHqUwYKjRMQGjAIIGsgQ","object":"response","created_at":1798702233,"status":"completed","model":"smol","output":[{"type":"message","status":"completed","id":"msg_eLfKJVdRRn5nJxAZPW3g8ZsnmPy4Qx4t","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Done."}],"role":"assistant"}],"usage":{"input_tokens":515,"output_tokens":3,"total_tokens":518,"input_tokens_details":{"cached_tokens":501}}}}

version: 1
