// The page of examples/service.py. React writes every text as text, so a model's markup does nothing.
import { useChat } from "@ai-sdk/react";
import { DefaultChatTransport, getToolName, isToolUIPart, lastAssistantMessageIsCompleteWithApprovalResponses } from "ai";
import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

const query = new URLSearchParams(location.search);
const user = query.get("user") ?? "ada";
const chat = query.get("chat") ?? new Date().toISOString().slice(0, 19);
const headers = { "x-user": user };
const pathOf = (id) => `/chats/${encodeURIComponent(id)}`;
const linkTo = (id) => `?${new URLSearchParams(id ? { user, chat: id } : { user })}`;

async function request(path, method = "GET") {
  const response = await fetch(path, { method, headers });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const transport = new DefaultChatTransport({
  api: pathOf(chat),
  headers,
  // The server has the history, so only the last message is sent.
  prepareSendMessagesRequest: ({ messages, trigger, messageId }) => ({ body: { message: messages.at(-1), trigger, messageId } }),
  prepareReconnectToStreamRequest: () => ({ api: `${pathOf(chat)}/stream` }),
});

// A new message denies the calls that wait, and its stream tells only of its own reply.
function withOpenCallsDenied(message) {
  const denied = (part) => ({ ...part, state: "output-denied", approval: { ...part.approval, approved: false } });
  return { ...message, parts: message.parts.map((part) => (part.state?.startsWith("approval-") ? denied(part) : part)) };
}

function Call({ part, decide }) {
  return (
    <div className="call" data-state={part.state}>
      <code>{getToolName(part)} {JSON.stringify(part.input)}</code>
      <p><small>{part.output ?? part.errorText ?? part.state.replace("-", " ")}</small></p>
      {part.state === "approval-requested" && (
        <>
          <p role="alert">{part.approval.requestReason}</p>
          <button onClick={() => decide({ id: part.approval.id, approved: true })}>Approve</button>
          <button onClick={() => decide({ id: part.approval.id, approved: false })}>Deny</button>
        </>
      )}
    </div>
  );
}

function Part({ part, decide }) {
  if (isToolUIPart(part)) return <Call part={part} decide={decide} />;
  if (part.type === "text") return <p>{part.text}</p>;
  if (part.type === "reasoning") return <p><small>{part.text}</small></p>;
  if (part.type === "file") return <p><small>A file: {part.mediaType}</small></p>;
}

function Chats({ status }) {
  const [ids, setIds] = useState([]);
  useEffect(() => void request("/chats").then(setIds), [status]);
  const remove = (id) =>
    request(pathOf(id), "DELETE").then(() => location.assign(linkTo(id === chat ? "" : chat)), alert);
  return (
    <nav>
      <a href={linkTo("")}>New conversation for {user}</a>
      <ul>
        {ids.map((id) => (
          <li key={id}>
            <a href={linkTo(id)} aria-current={id === chat ? "page" : undefined}>{id}</a>
            <button aria-label={`Delete ${id}`} onClick={() => remove(id)}>Delete</button>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function App({ history }) {
  const { messages, setMessages, sendMessage, regenerate, addToolApprovalResponse, status, error } = useChat({
    id: chat,
    messages: history,
    transport,
    resume: true,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const isBusy = status === "submitted" || status === "streaming";

  function send(event) {
    event.preventDefault();
    const { text, files } = event.target.elements;
    setMessages(messages.map(withOpenCallsDenied));
    sendMessage({ text: text.value, files: files.files });
    event.target.reset();
  }

  function edit(message) {
    const text = prompt("Edit your message", message.parts.find((part) => part.type === "text")?.text);
    if (text) sendMessage({ text, messageId: message.id });
  }

  return (
    <>
      <Chats status={status} />
      <main data-status={status}>
        {messages.map((message) => (
          <article key={message.id} className={message.role} hidden={!message.parts.length}>
            {message.parts.map((part, index) => <Part key={index} part={part} decide={addToolApprovalResponse} />)}
            {message.metadata?.refused && <p><small>Refused for its {message.metadata.refused}.</small></p>}
            {message.role === "user" && <button disabled={isBusy} onClick={() => edit(message)}>Edit</button>}
          </article>
        ))}
        {error && (
          <p role="alert">
            {error.message} <button onClick={() => location.reload()}>Reload</button>{" "}
            <button onClick={() => regenerate()}>Ask again</button>
          </p>
        )}
        <form onSubmit={send}>
          <input name="text" aria-label="Message" autoComplete="off" autoFocus required />
          <button disabled={isBusy}>Send</button>
          <button type="button" disabled={!isBusy} onClick={() => request(`${pathOf(chat)}/stop`, "POST").catch(alert)}>Stop</button>
          <input name="files" type="file" aria-label="Files" multiple />
        </form>
      </main>
    </>
  );
}

history.replaceState(null, "", linkTo(chat));
request(pathOf(chat)).then((history) => createRoot(document.getElementById("root")).render(<App history={history} />), alert);
