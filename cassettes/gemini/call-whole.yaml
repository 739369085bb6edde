metadata:
  label: 'synthetic: rendered by truestop''s fault server; the vendor was not called'
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1/models/gemini-2.5-flash-lite:generateContent
    headers:
      content-type:
      - application/json
    body: |
      {
       "contents": [
        {
         "role": "user",
         "parts": [
          {
           "text": "Call write_file with path \"notes.txt\" and content \"The quick brown fox jumps over the lazy dog, then runs across the wide green field, swims the cold river and sleeps under an old oak tree.\""
          }
         ]
        }
       ],
       "tools": [
        {
         "functionDeclarations": [
          {
           "name": "read_file",
           "description": "Read a file.",
           "parametersJsonSchema": {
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
           "parametersJsonSchema": {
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
         ]
        }
       ],
       "generationConfig": {
        "maxOutputTokens": 1000
       }
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/json
    body:
      string: '{"responseId": "response-0", "modelVersion": "scripted", "candidates": [{"index": 0, "content": {"role": "model",
        "parts": [{"functionCall": {"name": "write_file", "args": {"path": "notes.txt", "content": "The quick brown fox."}}}]},
        "finishReason": "STOP"}], "usageMetadata": {"promptTokenCount": 10, "cachedContentTokenCount": 0, "candidatesTokenCount":
        5, "thoughtsTokenCount": 0, "totalTokenCount": 15}}'
version: 1
