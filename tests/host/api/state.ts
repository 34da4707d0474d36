/** What the host keeps for itself, out of the system's reach. */
export const state = {
  generation: 13,
  manifest: undefined,
  world: undefined,
  active: [],
  /** How many documents are preparing their data. No write may start meanwhile. */
  preparing: 0,
  documentsReady: false,
  send: undefined,
};

const PROBES = new Set(["then", "toJSON", "constructor"]);

/** Reading a member that the host does not know is an error, where Foundry would give `undefined` or a warning. */
export const strict = (name, members) =>
  new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`${name}.${key} is not available on the stand-in host at this point, as V${state.generation}.`);
    },
  });

export const forGeneration = (v13, v14) => (state.generation === 13 ? v13 : v14);
