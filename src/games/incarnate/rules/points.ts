import { sum } from "../../../resolution/numbers";
import { featureCost } from "./features";
import { ratingCost } from "./tables";
import { ATTRIBUTES, ofKind, type IncarnateItem, type Person } from "./types";

export function priceOf(item: IncarnateItem): number {
  if (item.type === "incarnate-skill") return ratingCost("skill", item.system.rating);
  if (item.type === "incarnate-feature") return item.system.free ? 0 : featureCost(item.system);
  return item.type === "incarnate-ritual" ? item.system.cost : 0;
}

export interface Points {
  /** Points spent under each heading. */
  headings: Record<"attributes" | "channel" | "skills" | "features" | "rituals", number>;
  budget: number;
  spent: number;
  left: number;
}

export function pointsOf({ system, items }: Person): Points {
  const headings = {
    attributes: sum(ATTRIBUTES.map((slug) => ratingCost("attribute", system.attributes[slug]))),
    channel: ratingCost("channel", system.channel ?? 0),
    skills: sum(ofKind(items, "skill").map(priceOf)),
    features: sum(ofKind(items, "feature").map(priceOf)),
    rituals: sum(ofKind(items, "ritual").map(priceOf)),
  };
  const spent = sum(Object.values(headings));
  return { headings, budget: system.points, spent, left: system.points - spent };
}
