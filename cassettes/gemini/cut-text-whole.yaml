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
           "text": "Write a long essay about the history of the bicycle."
          }
         ]
        }
       ],
       "generationConfig": {
        "maxOutputTokens": 16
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
        "parts": [{"text": "The bicycle began as a wooden"}]}, "finishReason": "MAX_TOKENS"}], "usageMetadata": {"promptTokenCount":
        18, "cachedContentTokenCount": 0, "candidatesTokenCount": 16, "thoughtsTokenCount": 0, "totalTokenCount": 34}}'
version: 1
