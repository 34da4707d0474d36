// A world as plain data. The server and every client hold one, and apply the same operations in the same order.
import { applyPatch, deepClone, mergeInto } from "./objects";

export const EMBEDDED = {
  Item: "items",
  ActiveEffect: "effects",
  Combatant: "combatants",
  Token: "tokens",
  JournalEntryPage: "pages",
  TableResult: "results",
};

const byId = (list, id) => list?.find(({ _id }) => _id === id);

/** An unlinked token's actor: its base actor, overlaid with the token's delta. */
export function tokenActor(world, token) {
  const base = byId(world.Actor, token.actorId);
  if (!base) return undefined;
  const { items, effects, ...own } = token.delta;
  const overlay = (inherited = [], changed = []) =>
    [...inherited.filter(({ _id }) => !byId(changed, _id)), ...changed].filter(({ _tombstone }) => !_tombstone);
  return deepClone({
    ...mergeInto(deepClone(base), own),
    items: overlay(base.items, items),
    effects: overlay(base.effects, effects),
  });
}

/** The data at a UUID, and the unlinked token that it lives in, if it does. */
export function locate(world, uuid) {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" && parts.splice(0, 3).slice(1).join(".");
  let data = byId(pack ? world.packs[pack] : world[parts[0]], parts[1]);
  let token;
  let actor = parts[0] === "Actor" ? data : undefined;
  for (let at = 2; data && at < parts.length; at += 2) {
    if (parts[at] === "Actor") [token, data, actor] = [data, ...Array(2).fill(tokenActor(world, data))];
    else data = byId(data[EMBEDDED[parts[at]]], parts[at + 1]);
  }
  return { data, token, actor };
}

export function listFor(world, { type, parent, pack }) {
  if (!parent) return pack ? world.packs[pack] : world[type];
  const { data } = locate(world, parent);
  if (!data) throw new Error(`${parent} does not exist.`);
  return type === "Actor" ? [tokenActor(world, data)] : (data[EMBEDDED[type]] ??= []);
}

export function applyOperation(world, operation) {
  const { action, type, parent, entries } = operation;
  const { data: holder, token } = parent ? locate(world, parent) : {};
  if (type === "Actor" && holder) return applyPatch(holder.delta, entries[0].patch);

  const list = listFor(world, operation);
  for (const entry of entries) {
    const at = list.findIndex(({ _id }) => _id === entry._id);
    if (action === "create") list.push(deepClone(entry));
    if (action === "update") applyPatch(list[at], entry.patch);
    if (action === "delete") list.splice(at, 1);
    if (!token) continue;
    // The delta takes its own copy of whatever is touched.
    const others = (token.delta[EMBEDDED[type]] ?? []).filter(({ _id }) => _id !== entry._id);
    token.delta[EMBEDDED[type]] = [...others, byId(list, entry._id) ?? { _id: entry._id, _tombstone: true }];
  }
  return undefined;
}

export const isGM = (user) => user.role >= 3;

export const levelOf = (user, { ownership = {} }) => (isGM(user) ? 3 : (ownership[user._id] ?? ownership.default ?? 0));
