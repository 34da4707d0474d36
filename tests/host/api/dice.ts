/** Rolls of one kind of die, which is all that the system asks for. */
export class Roll {
  constructor(formula) {
    const [, number, faces] = /^(\d+)d(\d+)$/.exec(formula) ?? [];
    if (!faces) throw new Error(`The host cannot roll "${formula}".`);
    this.formula = formula;
    this.terms = [{ class: "Die", number: Number(number), faces: Number(faces), results: [] }];
  }

  static fromData({ formula, terms, total }) {
    return Object.assign(new this(formula), { terms, total });
  }

  get dice() {
    return this.terms;
  }

  async evaluate() {
    if (this.total !== undefined) throw new Error("A Roll is evaluated once.");
    const [die] = this.terms;
    const face = () => Math.ceil((1 - CONFIG.Dice.randomUniform()) * die.faces);
    die.results = Array.from({ length: die.number }, () => ({ result: face(), active: true }));
    this.total = die.results.reduce((total, { result }) => total + result, 0);
    return this;
  }

  toJSON() {
    return { class: "Roll", options: {}, formula: this.formula, terms: this.terms, total: this.total, evaluated: true };
  }
}
