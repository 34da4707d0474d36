import { escapeHTML } from "../common/objects";
import { Roll } from "./dice";
import { documentClass } from "./documents";
import { Hooks } from "./hooks";
import { forGeneration } from "./state";
import { enrichHTML } from "./text";

export const modeNames = () =>
  forGeneration(["publicroll", "gmroll", "blindroll", "selfroll"], ["public", "gm", "blind", "self", "ic"]);

export function applyMode(data, name) {
  const mode = ["public", "gm", "blind", "self", "public"][modeNames().indexOf(name)];
  if (!mode) throw new Error(`"${name}" is not a message mode of this generation.`);
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return Object.assign(data, {
    whisper: { public: [], gm: gms, blind: gms, self: [game.user.id] }[mode],
    blind: mode === "blind",
  });
}

const FIELDS = {
  subtype: "type",
  text: "content flavor",
  optional: "author sound",
  number: "timestamp",
  flag: "blind",
  texts: "whisper rolls",
  object: "system speaker",
};

export class ChatMessage extends documentClass("ChatMessage", FIELDS) {
  static getSpeaker({ actor, token } = {}) {
    return { actor: actor?.id, token: token?.id, scene: token?.parent.id, alias: token?.name ?? actor?.name };
  }

  async _preCreate(data, options, user) {
    if (forGeneration("messageMode", "rollMode") in options)
      throw new Error("That mode option belongs to the other generation.");
    this.updateSource({ author: data.author ?? user.id, timestamp: Date.now() });
    return super._preCreate(data, options, user);
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get alias() {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get rolls() {
    return this._source.rolls.map((roll) => Roll.fromData(JSON.parse(roll)));
  }

  /** A whispered roll shows for everyone, as a placeholder. */
  get visible() {
    return (
      !this.whisper.length || this._source.rolls.length > 0 || this.isAuthor || this.whisper.includes(game.user.id)
    );
  }

  get isContentVisible() {
    if (!this.whisper.length || this.whisper.includes(game.user.id)) return true;
    return this.isAuthor && (!this.blind || forGeneration(!this._source.rolls.length, false));
  }

  async renderHTML() {
    const rolls = this.rolls
      .map(({ total }) => `<div class="dice-roll">${this.isContentVisible ? total : "?"}</div>`)
      .join("");
    const content = this.isContentVisible && this.content ? await enrichHTML(this.content) : rolls;
    const html = document.createElement("li");
    html.className = `chat-message message ${this.whisper.length ? "whisper" : ""}`;
    html.dataset.messageId = this.id;
    const sender = this.isContentVisible ? this.alias : this.author.name;
    html.innerHTML = `<header class="message-header">${escapeHTML(sender)}</header>${this.flavor}<div class="message-content">${content}</div>`;
    Hooks.callAll("renderChatMessageHTML", this, html);
    return html;
  }

  _onCreate() {
    if (this.visible) void ui.chat.postOne(this);
  }

  _onUpdate() {
    if (this.visible) void ui.chat.updateMessage(this);
  }

  _onDelete() {
    void ui.chat.deleteMessage(this.id);
  }
}
