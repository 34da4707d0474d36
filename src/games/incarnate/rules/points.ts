import { accountOf } from "../../../resolution/ledger";
import { sum } from "../../../resolution/numbers";
import { perSnapshot, remembered } from "../../../resolution/remembering";
import { rulesFor, type ActiveRule } from "../../../resolution/rule-entries";
import { concerns } from "./behaviours";
import { featureCost } from "./features";
import { bondOfItem, findLife, isFalse, lifeOfItem, personaOf, presentOf, trueLives } from "./personas";
import { ratingCost } from "./tables";
import { adjusted, boughtTraits, skillTrait, tagsOf, type BoughtTrait } from "./traits";
import { ofKind, type IncarnateItem, type Life, type Person } from "./types";

const PER_LIFE = 50;

/** A listed price after surcharges and then discounts, rounded down but never to nothing. Knacks do not stack. */
export function discounted(listed: number, tags: string[], rules: readonly ActiveRule[]): number {
  const entries = rulesFor(rules, "price", tags);
  if (!entries.length || listed <= 0) return listed;
  const knacks = entries.some(({ behaviour }) => behaviour === "no-knack")
    ? []
    : entries.filter(({ behaviour }) => behaviour === "knack");
  const knack = Math.min(0, ...knacks.map(({ value }) => value));
  const percents = [knack, ...entries.filter(({ behaviour }) => behaviour !== "knack").map(({ value }) => value)];
  const [surcharge, discount] = [sum(percents.filter((each) => each > 0)), sum(percents.filter((each) => each < 0))];
  return Math.max(1, Math.floor((listed * (100 + surcharge) * (100 + discount)) / 10_000));
}

/** What it costs to take a trait from one rating to another. */
export function traitPrice(trait: BoughtTrait, from: number, to: number, rules: readonly ActiveRule[]): number {
  const { kind } = trait;
  return kind === "talent" ? 0 : discounted(ratingCost(kind, to) - ratingCost(kind, from), tagsOf(trait), rules);
}

/** What an Item costs its owner, by these rules or else by the owner's own. A False life's other Rapport is imaginary. */
export function priceOf(
  person: Person,
  item: IncarnateItem,
  rules = personaOf(person, lifeOfItem(item)).rules,
): number {
  if (item.type === "incarnate-ritual") return discounted(item.system.cost, ["rituals"], rules);
  if (item.type === "incarnate-skill") return traitPrice(skillTrait(item), 0, item.system.rating, rules);
  if (item.type !== "incarnate-feature" || item.system.free) return 0;
  const falsifies = Object.values(item.system.rules).some(({ behaviour }) => behaviour === "false-life");
  return bondOfItem(item) && item.system.category === "rapport" && isFalse(person, bondOfItem(item)) && !falsifies
    ? 0
    : featureCost(item.system);
}

/** The lives that are paid for: the Incarnate's own or, for a life that was an Incarnate, those before it. */
function paidLives(person: Person, life: Life | undefined): number {
  const lives = trueLives(person);
  return life ? lives.indexOf(life) : lives.filter(({ system }) => !system.free).length;
}

export interface Points {
  /** The sheet's price under each heading. */
  headings: Record<"attributes" | "channel" | "skills" | "features" | "rituals" | "lives", number>;
  price: number;
  budget: number;
  earned: number;
  spent: number;
  left: number;
}

function countPoints(person: Person, id: string): Points {
  const life = findLife(person, id);
  const persona = personaOf(person, id);
  const rules = persona.rules.filter(({ kind }) => kind === "price");
  const traits = boughtTraits(persona);
  const traitsOfKind = (kind: BoughtTrait["kind"]) =>
    sum(traits.filter((each) => each.kind === kind).map((each) => traitPrice(each, 0, each.bought, rules)));
  const itemsOfKind = (kind: "feature" | "ritual") =>
    sum(ofKind(persona.items, kind).map((item) => priceOf(person, item, rules)));
  const headings = {
    attributes: traitsOfKind("attribute"),
    channel: traitsOfKind("channel"),
    skills: traitsOfKind("skill"),
    features: itemsOfKind("feature"),
    rituals: itemsOfKind("ritual"),
    lives: persona.channel === undefined ? 0 : PER_LIFE * Math.max(0, paidLives(person, life) - 1),
  };
  const price = sum(Object.values(headings));
  const budget = life
    ? adjusted(
        life.system.points,
        ["life-points"],
        presentOf(person).rules.filter((entry) => concerns(entry, id)),
      ).rating
    : person.system.points;
  return { headings, price, budget, ...accountOf(person.system.ledger, id, budget, price) };
}

const counted = perSnapshot(() => new Map<string, Points>());

/** The character points of the present life, or of the past life with this id. */
export const pointsOf = (person: Person, id = ""): Points =>
  remembered(counted(person), id, () => countPoints(person, id));

/** Creation is over once the ledger has a row. */
export const inPlay = ({ system }: Person): boolean => Object.keys(system.ledger).length > 0;
