import type { Section } from "../../../core/sheets/rows";
import { profileOf } from "../rules/profile";
import { ofKind, type Person, type ROLES } from "../rules/types";
import { identitySections, ritualSections } from "./item-rows";
import { MortalSheet, tabsOf } from "./person-sheet";

const MOST_TILT = 16;
/** From the pivot to either pan, in the drawing's units. */
const ARM = 62;

/** Balance as a pair of scales: level at the Fulcrum, and down on the side that the character leans to. */
function scalesOf(person: Person) {
  const { balance, fulcrum } = profileOf(person);
  const lean = (balance - fulcrum) / Math.max(1, balance > fulcrum ? 100 - fulcrum : fulcrum);
  const tilt = Math.round(MOST_TILT * lean);
  const drop = Math.round(ARM * Math.sin((tilt * Math.PI) / 180));
  const named = (role: (typeof ROLES)[number]) =>
    ofKind(person.items, "concordance")
      .filter(({ system }) => system.role === role)
      .map(({ name }) => name);
  return { balance, fulcrum, tilt, drop, rise: -drop, destiny: named("destiny"), frailty: named("frailty") };
}

export class IncarnateSheet extends MortalSheet {
  static override TABS = tabsOf("skills", "features", "rituals", "gear", "effects", "story");

  protected override lists(person: Person): Record<string, Section[]> {
    return { ...super.lists(person), rituals: ritualSections(person.items), story: identitySections(person.items) };
  }

  protected override view(person: Person): object {
    const allegiances = [...ofKind(person.items, "order"), ...ofKind(person.items, "template")];
    return { ...super.view(person), scales: scalesOf(person), allegiances };
  }
}
