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
      - application/json
    body:
      string: |
        {"id":"msg_04ebe3e6db1fac5fcc6ac4c0","type":"message","role":"assistant","model":"smol","content":[{"type":"tool_use","id":"call_u6zmy90x","name":"read_file","input":{"path":"a.txt"}}],"stop_reason":"tool_use","usage":{"input_tokens":386,"output_tokens":31}}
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
           "text": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
          }
         ]
        },
        {
         "role": "assistant",
         "content": [
          {
           "type": "tool_use",
           "id": "call_u6zmy90x",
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
           "tool_use_id": "call_u6zmy90x",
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
      - application/json
    body:
      string: |
        {"id":"msg_8e65174aa13938b8c1a107c1","type":"message","role":"assistant","model":"smol","content":[{"type":"tool_use","id":"call_ryeezs7l","name":"write_file","input":{"path":"b.txt","content":"The meeting is at noon."}}],"stop_reason":"tool_use","usage":{"input_tokens":434,"output_tokens":39}}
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
           "text": "Call read_file with path \"a.txt\", then call write_file with path \"b.txt\" and content the result."
          }
         ]
        },
        {
         "role": "assistant",
         "content": [
          {
           "type": "tool_use",
           "id": "call_u6zmy90x",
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
           "tool_use_id": "call_u6zmy90x",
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
           "id": "call_ryeezs7l",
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
           "tool_use_id": "call_ryeezs7l",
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
      - application/json
    body:
      string: |
        {"id":"msg_8088f1fde1d234db5339e295","type":"message","role":"assistant","model":"smol","content":[{"type":"text","text":"Done."}],"stop_reason":"end_turn","usage":{"input_tokens":486,"output_tokens":3}}
version: 1
