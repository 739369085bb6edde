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
        data: {"type":"response.created","response":{"id":"resp_FU9uhWxe4Hm67QdFnCd67EZRRdEhVORV","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_FU9uhWxe4Hm67QdFnCd67EZRRdEhVORV","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_6yTV27yvbebeTxoHe7WR3c11Q17XLwQY","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_6yTV27yvbebeTxoHe7WR3c11Q17XLwQY","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6yTV27yvbebeTxoHe7WR3c11Q17XLwQY","delta":"Paris"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_6yTV27yvbebeTxoHe7WR3c11Q17XLwQY","text":"Paris"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_6yTV27yvbebeTxoHe7WR3c11Q17XLwQY","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Paris"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_6yTV27yvbebeTxoHe7WR3c11Q17XLwQY","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Paris"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_FU9uhWxe4Hm67QdFnCd67EZRRdEhVORV","object":"response","created_at":1798702187,"status":"completed","model":"smol","output":[{"type":"message","status":"completed","id":"msg_6yTV27yvbebeTxoHe7WR3c11Q17XLwQY","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Paris"}],"role":"assistant"}],"usage":{"input_tokens":21,"output_tokens":2,"total_tokens":23,"input_tokens_details":{"cached_tokens":20}}}}

version: 1
