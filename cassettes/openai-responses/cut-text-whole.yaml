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
         "content": "Write a long essay about the history of the bicycle."
        }
       ],
       "max_output_tokens": 16,
       "stream": false
      }
  response:
    status:
      code: 200
      message: ''
    headers:
      content-type:
      - application/json
    body:
      string: '{"id": "resp_0", "object": "response", "created_at": 0, "model": "scripted", "error": null, "parallel_tool_calls":
        true, "tool_choice": "auto", "tools": [], "output": [{"type": "message", "id": "msg_0", "role": "assistant", "status":
        "completed", "content": [{"type": "output_text", "text": "The bicycle began as a wooden", "annotations": []}]}], "usage":
        {"input_tokens": 18, "output_tokens": 16, "total_tokens": 34, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens":
        0}, "output_tokens_details": {"reasoning_tokens": 0}}, "status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}'
version: 1
