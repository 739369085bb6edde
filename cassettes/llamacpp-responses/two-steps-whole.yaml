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
      string: '{"completed_at":1798702238,"created_at":1798702238,"id":"resp_HcoLcDvsX6NSwE5nbQPBnk5afiUzDHPD","model":"smol","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path\":
        \"a.txt\"}","call_id":"fc_9JVmBa0r7RjbbnZ65FxWfRVJP1857Yd5","name":"read_file"}],"status":"completed","usage":{"input_tokens":412,"output_tokens":31,"total_tokens":443,"input_tokens_details":{"cached_tokens":411}}}'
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
         "call_id": "fc_9JVmBa0r7RjbbnZ65FxWfRVJP1857Yd5",
         "name": "read_file",
         "arguments": "{\"path\":\"a.txt\"}"
        },
        {
         "type": "function_call_output",
         "call_id": "fc_9JVmBa0r7RjbbnZ65FxWfRVJP1857Yd5",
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
      string: '{"completed_at":1798702247,"created_at":1798702247,"id":"resp_IMD2Y6lbMN9pBkz3JRV1K8tIjJvMaLik","model":"smol","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"path\":
        \"b.txt\", \"content\": \"The meeting is at noon.\"}","call_id":"fc_4YsCSI6ZAXwW7goI1H47swZ8GxXR375X","name":"write_file"}],"status":"completed","usage":{"input_tokens":461,"output_tokens":41,"total_tokens":502,"input_tokens_details":{"cached_tokens":442}}}'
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
         "call_id": "fc_9JVmBa0r7RjbbnZ65FxWfRVJP1857Yd5",
         "name": "read_file",
         "arguments": "{\"path\":\"a.txt\"}"
        },
        {
         "type": "function_call_output",
         "call_id": "fc_9JVmBa0r7RjbbnZ65FxWfRVJP1857Yd5",
         "output": "The meeting is at noon."
        },
        {
         "type": "function_call",
         "call_id": "fc_4YsCSI6ZAXwW7goI1H47swZ8GxXR375X",
         "name": "write_file",
         "arguments": "{\"path\":\"b.txt\",\"content\":\"The meeting is at noon.\"}"
        },
        {
         "type": "function_call_output",
         "call_id": "fc_4YsCSI6ZAXwW7goI1H47swZ8GxXR375X",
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
      string: '{"completed_at":1798702250,"created_at":1798702250,"id":"resp_TLdywCssx5qEkvEKoJNTPOyFA9HA1PT0","model":"smol","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Done."}],"id":"msg_bbM1BCk9JUjLm1elGhnVWEtshO1NbxRQ","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":515,"output_tokens":3,"total_tokens":518,"input_tokens_details":{"cached_tokens":501}}}'
version: 1
