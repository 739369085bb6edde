metadata:
  label: recorded from Ollama 0.24.0 with SmolLM2-360M-Instruct
  truestop_format: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/responses
    headers:
      content-type:
      - application/json
    body: |
      {
       "model": "smol",
       "input": [
        {
         "role": "user",
         "content": "What is the capital of France? Answer in one word."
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
        data: {"response":{"background":false,"completed_at":null,"created_at":1798702006,"error":null,"frequency_penalty":0,"id":"resp_652879","incomplete_details":null,"instructions":null,"max_output_tokens":60,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798702006,"error":null,"frequency_penalty":0,"id":"resp_652879","incomplete_details":null,"instructions":null,"max_output_tokens":60,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_408564","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_408564","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Paris","item_id":"msg_408564","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_408564","logprobs":[],"output_index":0,"sequence_number":5,"text":"Paris","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_408564","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"Paris","type":"output_text"},"sequence_number":6,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"Paris","type":"output_text"}],"id":"msg_408564","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":7,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798702006,"created_at":1798702006,"error":null,"frequency_penalty":0,"id":"resp_652879","incomplete_details":null,"instructions":null,"max_output_tokens":60,"max_tool_calls":null,"metadata":{},"model":"smol","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"Paris","type":"output_text"}],"id":"msg_408564","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":0,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":21,"input_tokens_details":{"cached_tokens":0},"output_tokens":2,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":23}},"sequence_number":8,"type":"response.completed"}

version: 1
