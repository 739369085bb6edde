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
       "stream": true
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
        data: {"type": "response.created", "response": {"id": "resp_0", "object": "response", "created_at": 0, "model": "scripted", "error": null, "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "status": "in_progress", "output": []}, "sequence_number": 0}

        event: response.output_item.added
        data: {"type": "response.output_item.added", "output_index": 0, "item": {"type": "message", "id": "msg_0", "role": "assistant", "status": "completed", "content": []}, "sequence_number": 1}

        event: response.content_part.added
        data: {"type": "response.content_part.added", "item_id": "msg_0", "output_index": 0, "content_index": 0, "part": {"type": "output_text", "text": "", "annotations": []}, "sequence_number": 2}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "item_id": "msg_0", "output_index": 0, "content_index": 0, "delta": "The bicy", "sequence_number": 3}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "item_id": "msg_0", "output_index": 0, "content_index": 0, "delta": "cle bega", "sequence_number": 4}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "item_id": "msg_0", "output_index": 0, "content_index": 0, "delta": "n as a w", "sequence_number": 5}

        event: response.output_text.delta
        data: {"type": "response.output_text.delta", "item_id": "msg_0", "output_index": 0, "content_index": 0, "delta": "ooden", "sequence_number": 6}

        event: response.output_item.done
        data: {"type": "response.output_item.done", "output_index": 0, "item": {"type": "message", "id": "msg_0", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "The bicycle began as a wooden", "annotations": []}]}, "sequence_number": 7}

        event: response.incomplete
        data: {"type": "response.incomplete", "response": {"id": "resp_0", "object": "response", "created_at": 0, "model": "scripted", "error": null, "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "output": [{"type": "message", "id": "msg_0", "role": "assistant", "status": "completed", "content": [{"type": "output_text", "text": "The bicycle began as a wooden", "annotations": []}]}], "usage": {"input_tokens": 18, "output_tokens": 16, "total_tokens": 34, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}, "status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}, "sequence_number": 8}

version: 1
