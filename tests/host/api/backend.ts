// The way of a write: checked here, ordered by the server, then applied on every client.
import { deepClone, expandObject, randomID, setAt } from "../common/objects";
import { applyOperation, EMBEDDED, listFor } from "../common/store";
import { Hooks } from "./hooks";
import { state } from "./state";

export const worldCollections = {};

function collectionFor(type, parent, pack) {
  if (parent) return type === "Actor" ? new Map([[parent.actorId, parent.actor]]) : parent[EMBEDDED[type]];
  return pack ? game.packs.get(pack) : worldCollections[type];
}

export function documentAt(uuid) {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  let document = pack ? game.packs.get(pack)?._load(parts[1]) : worldCollections[parts[0]]?.get(parts[1]);
  for (let at = 2; document && at < parts.length; at += 2)
    document = collectionFor(parts[at], document)?.get(parts[at + 1]);
  return document ?? null;
}

async function request(action, Class, given, { parent = null, pack = null, ...options } = {}, entryFor) {
  if (state.preparing) throw new Error("A document was written to during data preparation.");
  const type = Class.documentName;
  const entries = [];
  for (const each of given) {
    const existing = action === "create" ? undefined : collectionFor(type, parent, pack).get(each._id ?? each);
    if (action !== "create" && !existing) throw new Error(`The ${type} ${each._id ?? each} does not exist.`);
    const allowed = async (document, ...changes) => {
      const verb = action[0].toUpperCase() + action.slice(1);
      if ((await document[`_pre${verb}`](...changes, options, game.user)) === false) return false;
      return Hooks.call(`pre${verb}${type}`, document, ...changes, options, game.user.id);
    };
    const entry = await entryFor(each, existing, allowed, { parent, pack, options });
    if (entry) entries.push(entry);
  }
  return entries.length ? state.send({ action, type, parent: parent?.uuid, pack, entries, options }) : [];
}

/** Invalid data is reported to the user, and its write is skipped. */
function unlessInvalid(make) {
  try {
    return make();
  } catch (error) {
    return void ui.notifications.error(error.message);
  }
}

export const createDocuments = (Class, data, context) =>
  request("create", Class, data, context, async (given, _none, allowed, { parent, pack, options }) => {
    const plain = expandObject(deepClone(given.toObject?.() ?? given));
    if (plain.rolls) plain.rolls = plain.rolls.map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
    const document = unlessInvalid(
      () => new Class({ ...plain, _id: (options.keepId && plain._id) || null }, { parent, pack }),
    );
    if (!document || !(await allowed(document, plain))) return undefined;
    const source = document.toObject();
    for (const each of [source, ...Class.embedded.flatMap((child) => source[EMBEDDED[child]])]) each._id ??= randomID();
    if (source.ownership && !parent) source.ownership[game.user.id] = 3;
    return source;
  });

export const updateDocuments = (Class, updates, context) =>
  request("update", Class, updates, context, async (given, document, allowed) => {
    const changes = expandObject(deepClone(given));
    const patch = (await allowed(document, changes)) && unlessInvalid(() => document._patchFor(changes));
    return patch?.length ? { _id: document.id, patch } : undefined;
  });

export const deleteDocuments = (Class, ids, context) =>
  request("delete", Class, ids, context, async (_id, document, allowed) => (await allowed(document)) && { _id });

function changesIn({ _id, patch }) {
  const changes = { _id };
  for (const [keys, ...value] of patch) {
    const removal =
      state.generation === 13 ? [[...keys.slice(0, -1), `-=${keys.at(-1)}`], null] : [keys, globalThis._del];
    setAt(changes, ...(value.length ? [keys, value[0]] : removal));
  }
  return changes;
}

/** Applies an operation that the server has accepted, and gives the documents that it touched. */
export function receive(operation, userId) {
  const { action, type, pack, entries, options } = operation;
  const parent = operation.parent && documentAt(operation.parent);
  const find = ({ _id }) =>
    pack && !parent ? game.packs.get(pack)._load(_id) : collectionFor(type, parent, pack).get(_id);
  let documents = action === "create" ? [] : entries.map(find);
  applyOperation(state.world, operation);

  if (parent) parent._refresh();
  else if (action === "update") documents.forEach((document) => document.reset());
  else if (action === "delete") entries.forEach(({ _id }) => collectionFor(type, null, pack).delete(_id));
  else if (!pack) {
    for (const source of listFor(state.world, operation).slice(-entries.length)) {
      worldCollections[type].set(source._id, new CONFIG[type].documentClass(source, { live: true }));
    }
  }
  if (action === "create") documents = entries.map(find);
  const actors = (type === "Actor" && !parent ? documents : [parent]).filter(
    (each) => each?.documentName === "Actor" && !each.parent,
  );
  for (const actor of actors) actor._dependentTokens().forEach((token) => token._refresh());

  documents.forEach((document, index) => {
    const detail = {
      create: [entries[index]],
      update: [entries[index].patch && changesIn(entries[index])],
      delete: [],
    }[action];
    document[`_on${action[0].toUpperCase()}${action.slice(1)}`](...detail, options, userId);
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? detail : []), options, userId);
    if (action === "delete") Object.values(document.apps).forEach((app) => void app.close());
    else document.render();
  });
  if (parent) parent.render();
  Hooks.callAll("hostChanged", type, parent);
  return documents;
}
