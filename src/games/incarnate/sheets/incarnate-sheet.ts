import { tabsOf, type Lists } from "../../../core/sheets/tabs";
import { waivable } from "../../../core/actions/click";
import { say } from "../../../core/words";
import { phrase } from "../../../resolution/phrase";
import { slotsOf, slottedChannels } from "../rules/currents";
import { presentOf } from "../rules/personas";
import { balanceOf, channelsOf, possessionOf, profileOf } from "../rules/profile";
import { themaOf, themaParts } from "../rules/thema";
import { ofKind, type Person, type ROLES } from "../rules/types";
import { addLifeFrom, addRatedLife } from "./add-life";
import { choice } from "./choices";
import { shiftSection } from "./experience-view";
import { identitySections, markSection, ritualSection } from "./item-rows";
import { MortalSheet } from "./person-sheet";
import { timelineOf } from "./timeline";
import { explained } from "./trait-rows";

const MOST_TILT = 16;
/** From the pivot to either pan, in the drawing's units. */
const ARM = 62;

/** Balance as a pair of scales: level at the Fulcrum, and down on the side that the character leans to. */
function scalesOf(person: Person) {
  const { balance, fulcrum, locked } = balanceOf(person);
  const lean = (balance - fulcrum) / Math.max(1, balance > fulcrum ? 100 - fulcrum : fulcrum);
  const tilt = Math.round(MOST_TILT * lean);
  const drop = Math.round(ARM * Math.sin((tilt * Math.PI) / 180));
  const named = (role: (typeof ROLES)[number]) =>
    ofKind(person.items, "concordance")
      .filter(({ system }) => system.role === role)
      .map(({ name }) => name);
  const shift = (points: number) =>
    game.user.isGM && choice(phrase("INCARNATE.balance.shift"), { kind: "shift", points, reason: "" }, true);
  return {
    balance,
    fulcrum,
    locked,
    up: shift(10),
    down: shift(-10),
    tilt,
    drop,
    rise: -drop,
    destiny: named("destiny"),
    frailty: named("frailty"),
  };
}

export class IncarnateSheet extends MortalSheet {
  static override TABS = tabsOf("skills", "lives", "features", "rituals", "gear", "effects", "experience", "story");

  protected override async create(type: string): Promise<void> {
    if (type !== "incarnate-life") return super.create(type);
    const life = await waivable((waived) =>
      addRatedLife(this.actor, say(phrase("INCARNATE.life.unnamed")), {}, waived),
    );
    await life?.sheet?.render(true);
  }

  /** A mortal, or another Incarnate's past life, becomes a life of this one. */
  protected override async accept(document: unknown): Promise<void> {
    const life = document instanceof Item && (document.type as string) === "incarnate-life" ? document : undefined;
    const source = document instanceof Actor && (document.type as string) === "mortal" ? document : life?.actor;
    if (!source) return super.accept(document);
    await waivable((waived) => addLifeFrom(this.actor, source, life?.id ?? "", waived));
  }

  protected override lists(person: Person): Lists {
    const { items } = presentOf(person);
    const lists = super.lists(person);
    const senses = [
      choice(phrase("INCARNATE.target.flashback"), { kind: "flashback" }),
      choice(phrase("INCARNATE.target.chroma"), { kind: "chroma", target: "", blind: true }, true),
    ];
    return {
      ...lists,
      lives: () => [{ ...markSection(items), offers: senses.map((each) => ({ choice: each })) }, shiftSection(person)],
      rituals: () => [ritualSection(person, items)],
      story: () => identitySections(items),
    };
  }

  protected override figures(person: Person): object[] {
    const thema = {
      label: phrase("INCARNATE.target.thema"),
      value: themaOf(person),
      hint: explained(themaParts(person)),
    };
    const slots = {
      label: phrase("INCARNATE.channel.slots"),
      value: `${slottedChannels(person).length} / ${slotsOf(person)}`,
    };
    return [...super.figures(person), thema, slots];
  }

  protected override view(person: Person): object {
    const open = new Set(channelsOf(person).map(({ _id }) => _id));
    const { possessor } = profileOf(person);
    const unaware = possessionOf(person)?.system.state.possession?.unaware;
    return {
      ...super.view(person),
      scales: scalesOf(person),
      allegiances: [...ofKind(person.items, "order"), ...ofKind(person.items, "template")].map(({ name }) => name),
      ...(this.draws("lives") && {
        timeline: timelineOf(person),
        channels: this.effectRows(person).filter(({ key }) => open.has(key)),
      }),
      possessor: possessor && {
        ...possessor,
        told: phrase(unaware ? "INCARNATE.possession.unaware" : "INCARNATE.possession.watching", {
          actor: person.name,
        }),
      },
    };
  }
}
