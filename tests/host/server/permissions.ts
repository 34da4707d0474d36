import { isGM, levelOf, listFor, locate } from "../common/store";

const within = (entry, keys) => entry.patch.every(([[key]]) => keys.includes(key));

function playerMay(world, user, { action, type, parent, pack }, entry, existing) {
  const owns = (data) => !!data && levelOf(user, data) === 3;
  if (pack) return false;
  if (type === "Combatant") {
    return (
      action === "update" &&
      owns(locate(world, `Actor.${existing.actorId}`).data) &&
      within(entry, ["initiative", "flags"])
    );
  }
  if (parent) return owns(type === "Actor" ? existing : locate(world, parent).actor);
  if (type === "ChatMessage") return (existing ?? entry).author === user._id;
  if (type === "Macro") return action === "create" || owns(existing);
  if (type === "User") return action === "update" && entry._id === user._id && within(entry, ["hotbar"]);
  if (type === "Combat") return action === "update" && within(entry, ["round", "turn"]);
  return action === "update" && owns(existing);
}

/** Throws if the server would refuse any part of an operation. */
export function checkOperation(world, user, operation, lockedPacks) {
  const { action, type, pack, entries } = operation;
  if (lockedPacks.includes(pack)) throw new Error(`The compendium ${pack} is locked.`);
  const list = listFor(world, operation);
  for (const entry of entries) {
    const existing = list.find(({ _id }) => _id === entry._id);
    if (action === "create" && existing) throw new Error(`The _id ${entry._id} already exists.`);
    if (action !== "create" && !existing) throw new Error(`The ${type} ${entry._id} does not exist.`);
    if (!isGM(user) && !playerMay(world, user, operation, entry, existing)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} ${entry._id}.`);
    }
  }
}
