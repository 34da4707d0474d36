/** Runs in the page: leaves one actor of each type, with nothing on it or with far too much. Gives their ids. */
export async function makeExtremes(crowded) {
  const LONG = "Maximiliana Featherstonehaugh-Cholmondeley of the Nine Drowned Provinces, the Younger";
  const GAMES = {
    incarnate: ["incarnate", "mortal"],
    orpheus: ["spook", "living"],
    eternal: ["eternal", "spirit"],
    seepage: ["operative", "area"],
    facets: ["persona"],
  };
  const { randomID } = foundry.utils;
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const highest = ({ fields }) =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([key, field]) => {
        if (field.fields) return key === "settled" ? [] : [[key, highest(field)]];
        return Number.isFinite(field.max) ? [[key, Math.min(field.max, 100)]] : [];
      }),
    );

  async function belongings(id) {
    const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.metadata.name.startsWith(id));
    const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat().map((each) => each.toObject());
    const types = Object.keys(CONFIG.Item.dataModels).filter((type) => type.startsWith(id));
    return types.flatMap((type) => {
      const biggest = entries
        .filter((each) => each.type === type)
        .toSorted((a, b) => JSON.stringify(b).length - JSON.stringify(a).length);
      const own = many(biggest.length ? 1 : 7, (index) => ({ name: index ? `Another ${index}` : LONG, type }));
      return [...biggest.slice(0, 12), ...own].map((each) => ({ ...each, _id: randomID() }));
    });
  }

  async function crowding(id, type) {
    const effect = (index) => ({
      name: index ? `Effect ${index}` : LONG,
      type: "timed",
      img: "systems/incarnate/assets/icons/core/sands-of-time.svg",
      system: { ends: "time", dueAt: game.time.worldTime + 10 ** (index + 2) },
    });
    const row = (at) => [`row${at}`, { at, reason: at % 9 ? "Award" : LONG, points: 1000, account: "" }];
    const system = {
      ...highest(new Actor.implementation({ name: type, type }).system.schema),
      concept: LONG,
      description: `<p>${many(8, () => LONG).join(". ")}.</p>`,
      ledger: Object.fromEntries(many(20, row)),
    };
    return { name: LONG, system, items: await belongings(id), effects: many(7, effect) };
  }

  await Actor.deleteDocuments(game.actors.map(({ id }) => id));
  const player = game.users.find(({ isGM }) => !isGM);
  const made = [];
  for (const [id, types] of Object.entries(GAMES)) {
    for (const type of types) {
      const data = crowded ? { ownership: { default: 1, [player.id]: 3 }, ...(await crowding(id, type)) } : {};
      made.push((await Actor.create({ name: "New", type, ...data })).id);
    }
  }
  return made;
}
