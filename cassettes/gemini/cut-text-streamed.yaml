metadata:
  label: 'synthetic: rendered by truestop''s fault server; the vendor was not called'
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1/models/gemini-2.5-flash-lite:streamGenerateContent?alt=sse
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
      - text/event-stream
    body:
      string: |+
        data: {"responseId": "response-0", "modelVersion": "scripted", "candidates": [{"index": 0, "content": {"role": "model", "parts": [{"text": "The bicy"}]}}]}

        data: {"responseId": "response-0", "modelVersion": "scripted", "candidates": [{"index": 0, "content": {"role": "model", "parts": [{"text": "cle bega"}]}}]}

        data: {"responseId": "response-0", "modelVersion": "scripted", "candidates": [{"index": 0, "content": {"role": "model", "parts": [{"text": "n as a w"}]}}]}

        data: {"responseId": "response-0", "modelVersion": "scripted", "candidates": [{"index": 0, "content": {"role": "model", "parts": [{"text": "ooden"}]}}]}

        data: {"responseId": "response-0", "modelVersion": "scripted", "candidates": [{"index": 0, "content": {"role": "model", "parts": [{"text": ""}]}, "finishReason": "MAX_TOKENS"}], "usageMetadata": {"promptTokenCount": 18, "cachedContentTokenCount": 0, "candidatesTokenCount": 16, "thoughtsTokenCount": 0, "totalTokenCount": 34}}

version: 1
