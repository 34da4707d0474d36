const listeners = new Map();

function invoke(listener, given) {
  try {
    return listener(...given);
  } catch (error) {
    // Foundry logs it and goes on. Here it also counts as uncaught.
    return void setTimeout(() => {
      throw error;
    });
  }
}

export const Hooks = {
  on(name, listener) {
    listeners.set(name, [...(listeners.get(name) ?? []), listener]);
    return listener;
  },
  once(name, listener) {
    const single = (...given) => {
      Hooks.off(name, single);
      return listener(...given);
    };
    return Hooks.on(name, single);
  },
  off(name, listener) {
    listeners.set(
      name,
      (listeners.get(name) ?? []).filter((other) => other !== listener),
    );
  },
  call: (name, ...given) => (listeners.get(name) ?? []).every((listener) => invoke(listener, given) !== false),
  callAll(name, ...given) {
    for (const listener of listeners.get(name) ?? []) invoke(listener, given);
    return true;
  },
};
