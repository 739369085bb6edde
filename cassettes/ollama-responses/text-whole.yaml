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
        {"id":"resp_572910","object":"response","created_at":1798702006,"completed_at":1798702006,"status":"completed","incomplete_details":null,"model":"smol","previous_response_id":null,"instructions":null,"output":[{"id":"msg_423251","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","text":"Paris","annotations":[],"logprobs":[]}]}],"error":null,"tools":[],"tool_choice":"auto","truncation":"disabled","parallel_tool_calls":true,"text":{"format":{"type":"text"}},"top_p":1,"presence_penalty":0,"frequency_penalty":0,"top_logprobs":0,"temperature":0,"reasoning":null,"usage":{"input_tokens":21,"output_tokens":2,"total_tokens":23,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"max_output_tokens":60,"max_tool_calls":null,"store":false,"background":false,"service_tier":"default","metadata":{},"safety_identifier":null,"prompt_cache_key":null}
version: 1
