import { escapeHTML } from "../common/objects";

export async function makeChatLog() {
  const log = document.querySelector("#chat-log");
  const shown = new Map();
  let queue = Promise.resolve();
  let scrolling = 0;

  function inTurn(task) {
    const done = queue.then(task);
    queue = done.catch(() => {});
    return done;
  }

  /** As in Foundry, updating a message that is not in the log puts it there. */
  async function draw(message) {
    if (!game.messages.has(message.id)) return;
    const element = await message.renderHTML();
    if (shown.has(message.id)) shown.get(message.id).replaceWith(element);
    else log.append(element);
    shown.set(message.id, element);
    cancelAnimationFrame(scrolling);
    if (element === log.lastChild) scrolling = requestAnimationFrame(() => log.scrollTo(0, log.scrollHeight));
  }

  document.querySelector("#chat-message").addEventListener("change", ({ target }) => {
    void ChatMessage.create({ content: escapeHTML(target.value) });
    target.value = "";
  });
  for (const message of game.messages) if (message.visible) await draw(message);
  return {
    postOne: (message) => inTurn(() => draw(message)),
    updateMessage: (message) => inTurn(() => draw(message)),
    deleteMessage: (id) =>
      inTurn(() => {
        shown.get(id)?.remove();
        shown.delete(id);
      }),
  };
}
