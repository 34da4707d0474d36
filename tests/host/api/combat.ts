import { documentClass } from "./documents";

export class Combatant extends documentClass("Combatant", {
  optional: "actorId tokenId sceneId",
  number: "initiative",
  flag: "hidden defeated",
}) {
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get name() {
    return this.token?.name ?? this.actor?.name ?? "Unknown";
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  get isDefeated() {
    return this.defeated || !!this.actor?.statuses.has("dead");
  }

  _levelOf(user) {
    return user.isGM ? 3 : (this.actor?._levelOf(user) ?? 0);
  }
}

export class Combat extends documentClass("Combat", { number: "round turn", flag: "active", objects: "combatants" }, [
  "Combatant",
]) {
  get turns() {
    // Unbound, as Foundry may pass it.
    return this.combatants.contents.toSorted(this._sortCombatants.bind(undefined));
  }

  get combatant() {
    return this.turns[this.turn];
  }

  get started() {
    return this.round > 0;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  startCombat() {
    return this.update({ round: 1, turn: 0 });
  }

  nextRound() {
    const delta = this.getTimeDelta(this.round, this.turn, this.round + 1, 0);
    return this.update({ round: this.round + 1, turn: 0 }, { worldTime: { delta } });
  }

  getTimeDelta(fromRound, _fromTurn, toRound) {
    return (toRound - fromRound) * CONFIG.time.roundTime;
  }

  nextTurn() {
    return this.turn + 1 < this.turns.length ? this.update({ turn: this.turn + 1 }) : this.nextRound();
  }

  rollAll() {
    return this.rollInitiative(this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id));
  }

  /** When the order changes, the turn stays with whoever held it. */
  _refresh() {
    const holder = this.started && this.combatant;
    this.reset();
    if (holder && this.turns.includes(holder)) this.turn = this._source.turn = this.turns.indexOf(holder);
  }

  async _onStartRound() {}

  _onUpdate(changes) {
    if (changes.round && game.user.isActiveGM) void this._onStartRound({ round: this.round, skipped: false });
  }
}
