metadata:
  label: recorded from llama.cpp b9222 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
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
           "text": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-h7ob3lUIMXsCu28hf3Z6akMzbvDwSAWg","type":"message","role":"assistant","content":[{"type":"tool_use","id":"pARz24iOkyPwjaVvUTnUPXzxgsp3nJxb","name":"read_file","input":{"path":"a.txt"}}],"model":"smol","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":411,"input_tokens":1,"output_tokens":31}}'
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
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
           "text": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
          }
         ]
        },
        {
         "role": "assistant",
         "content": [
          {
           "type": "tool_use",
           "id": "pARz24iOkyPwjaVvUTnUPXzxgsp3nJxb",
           "name": "read_file",
           "input": {
            "path": "a.txt"
           }
          }
         ]
        },
        {
         "role": "user",
         "content": [
          {
           "type": "tool_result",
           "tool_use_id": "pARz24iOkyPwjaVvUTnUPXzxgsp3nJxb",
           "content": [
            {
             "type": "text",
             "text": "The meeting is at noon."
            }
           ],
           "is_error": false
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-rPQr3OmPCvADpfkMmrzbLJKzfO943iSV","type":"message","role":"assistant","content":[{"type":"tool_use","id":"2bSJzQO1hFF7GsFNDvSH1VcnHlRheXS6","name":"write_file","input":{"path":"b.txt","content":"The
        meeting is at noon."}}],"model":"smol","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":442,"input_tokens":19,"output_tokens":41}}'
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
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
           "text": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
          }
         ]
        },
        {
         "role": "assistant",
         "content": [
          {
           "type": "tool_use",
           "id": "pARz24iOkyPwjaVvUTnUPXzxgsp3nJxb",
           "name": "read_file",
           "input": {
            "path": "a.txt"
           }
          }
         ]
        },
        {
         "role": "user",
         "content": [
          {
           "type": "tool_result",
           "tool_use_id": "pARz24iOkyPwjaVvUTnUPXzxgsp3nJxb",
           "content": [
            {
             "type": "text",
             "text": "The meeting is at noon."
            }
           ],
           "is_error": false
          }
         ]
        },
        {
         "role": "assistant",
         "content": [
          {
           "type": "tool_use",
           "id": "2bSJzQO1hFF7GsFNDvSH1VcnHlRheXS6",
           "name": "write_file",
           "input": {
            "path": "b.txt",
            "content": "The meeting is at noon."
           }
          }
         ]
        },
        {
         "role": "user",
         "content": [
          {
           "type": "tool_result",
           "tool_use_id": "2bSJzQO1hFF7GsFNDvSH1VcnHlRheXS6",
           "content": [
            {
             "type": "text",
             "text": "ok"
            }
           ],
           "is_error": false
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
      - application/json; charset=utf-8
    body:
      string: '{"id":"chatcmpl-QhaQMUWrZUZwIccsccqExT4oa6d0X9Ox","type":"message","role":"assistant","content":[{"type":"text","text":"Done."}],"model":"smol","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":501,"input_tokens":14,"output_tokens":3}}'
version: 1
