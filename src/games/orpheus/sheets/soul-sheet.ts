import { gainAsked } from "../../../core/actions/gain";
import { CharacterSheet } from "../../../core/sheets/character-sheet";
import { editingActions } from "../../../core/sheets/document-sheet";
import { controlsOf } from "../../../core/sheets/editing";
import { effectRows } from "../../../core/sheets/effects";
import { ledgerView } from "../../../core/sheets/ledger";
import type { Row, Section } from "../../../core/sheets/rows";
import { drawnLists, tabsOf } from "../../../core/sheets/tabs";
import { parts } from "../../../core/ui/application";
import { around, isRepeat } from "../../../core/ui/buttons";
import { wordedOptions, type FieldView } from "../../../core/ui/form";
import { ask } from "../../../core/ui/prompt";
import { draftItem, stored, update, type ActorDocument } from "../../../core/writes";
import { phrase } from "../../../resolution/phrase";
import { inPlay, mayRefund } from "../rules/experience";
import { effectChoices } from "../rules/powers";
import { creationOf, problemsOf } from "../rules/problems";
import { profileOf } from "../rules/profile";
import { isSpook, NATURES, ofKind, SKILLS, type OrpheusItem, type Soul } from "../rules/types";
import { experienceOf } from "../rules/values";
import { traitName } from "../rules/vocabulary";
import { picksForm } from "./action-forms";
import {
  gearSections,
  horrorSections,
  meritSections,
  offered,
  spendingSection,
  storySections,
  traitColumns,
} from "./lists";
import { cycled, healthView, metersOf, vitalityView } from "./meters";
import { traitOptions } from "./pool-form";
import { choice, soulOf } from "./souls";

const FIGURES = ["defense", "initiative", "speed", "armour", "size"] as const;

/** Makes an Item of the user's own. All but a specialty or Tether open to be filled in. */
async function createCustom(actor: ActorDocument, type: string): Promise<void> {
  const title = phrase("INCARNATE.sheet.create", { kind: phrase(`TYPES.Item.${type}`) });
  const asked = await ask({ title, game: "orpheus", submit: phrase("INCARNATE.add") }, (form) => {
    const name = form.requiredText("name", phrase("INCARNATE.name"));
    const skill =
      type === "orpheus-specialty" &&
      form.select("skill", phrase("INCARNATE.orpheus.entry.skill"), traitOptions(SKILLS), "academics", { wide: true });
    const entry = stored<OrpheusItem>(draftItem({ name: name || type, type, system: skill ? { skill } : {} }));
    return { entry, picks: picksForm(form, soulOf(actor), entry, {}) };
  });
  const item = asked && (await gainAsked(actor, asked.entry, asked.picks));
  if (type !== "orpheus-specialty" && type !== "orpheus-tether") await item?.sheet?.render(true);
}

/** The sheet of one of the living, which a spook's builds on. */
export class LivingSheet extends CharacterSheet<Soul> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["inc-person", "inc-soul", "inc-game-orpheus"],
    position: { width: 960, height: 700 },
    actions: editingActions<LivingSheet>({
      pick(sheet, { value = "" }) {
        sheet.picked = value;
        return sheet.render();
      },
      cycleWound: ({ actor }, { value }) => update(actor, { "system.health": cycled(soulOf(actor), Number(value)) }),
      createItem: ({ actor }, { type = "" }) => createCustom(actor, type),
    }),
  };

  static override PARTS = parts({
    header: "games/orpheus/header",
    side: "games/orpheus/side",
    tabs: "core/tabs",
    body: "core/character-body",
    footer: "games/orpheus/footer",
  });

  static override TABS = tabsOf("traits", "merits", "gear", "effects", "experience", "story");

  /** The trait that the next one clicked is rolled with. */
  picked = "";

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const rolled = (event: MouseEvent) => {
      if (isRepeat(event) || !around(event, ".inc-pool-traits [data-choice]")) return;
      this.picked = "";
      // The click has still to reach its button, which a redraw would change.
      setTimeout(() => void this.render());
    };
    this.element.addEventListener("click", rolled, { capture: true });
  }

  #effectRows(soul: Soul): Row[] {
    return effectRows(this.actor, soul).map((row) => {
      const held = soul.effects.find(({ _id }) => _id === row.key);
      return { ...row, offers: held && offered(effectChoices(held)) };
    });
  }

  /** The Horrors, Stains and Benefits at work on a character, with what can be done with each. */
  #running(soul: Soul): Section[] {
    const ids = soul.effects.filter(({ system: { state } }) => state.working ?? state.benefit).map(({ _id }) => _id);
    const rows = this.#effectRows(soul).filter(({ key }) => ids.includes(key));
    return rows.length ? [{ title: phrase("INCARNATE.orpheus.horror.running"), rows }] : [];
  }

  #story(soul: Soul): FieldView[] {
    const control = controlsOf(this.actor);
    const { veil } = profileOf(soul);
    const shared = ["virtue", "vice", "size"].map((path) => control(path, traitName(path)));
    if (!isSpook(soul)) return shared;
    return [
      ...shared,
      control("nature", phrase("INCARNATE.orpheus.nature.label"), {
        options: wordedOptions("INCARNATE.orpheus.nature", NATURES),
      }),
      control("fixedVitality", traitName("max-vitality"), { hint: phrase("INCARNATE.orpheus.vitality.fixed") }),
      ...(veil
        ? [
            control("veil", traitName("veil"), {
              range: { min: -veil, max: veil },
              hint: phrase("INCARNATE.orpheus.seen.veilHint", { veil }),
            }),
          ]
        : []),
    ];
  }

  protected override view(soul: Soul): object {
    const profile = profileOf(soul);
    const problems = problemsOf(soul);
    const { nature = "spook", concept } = soul.system;
    const { left } = experienceOf(soul);
    const lists = {
      horrors: () => [...this.#running(soul), ...horrorSections(soul)],
      merits: () => meritSections(soul),
      gear: () => gearSections(soul),
      experience: () => [spendingSection(soul)],
      story: () => storySections(soul),
    };
    return {
      concept,
      allegiances: [
        ...(nature === "spook" ? [] : [phrase(`INCARNATE.orpheus.nature.${nature}`)]),
        ...[...ofKind(soul.items, "shade"), ...ofKind(soul.items, "lament")].map(({ name }) => name),
      ],
      vitality: isSpook(soul) && vitalityView(soul),
      meters: metersOf(soul),
      health: healthView(soul),
      figures: FIGURES.map((slug) => ({ label: traitName(slug), value: profile[slug] })),
      panels: { traits: "inc-pool-traits" },
      columns: this.draws("traits") && traitColumns(soul, this.picked),
      picked: this.picked && traitName(this.picked),
      lists: drawnLists(this, lists, problems),
      effects: this.draws("effects") && this.#effectRows(soul),
      statuses: ["unconscious", "dead"].map((id) => ({ id, on: soul.statuses.includes(id) })),
      story: this.#story(soul),
      ledger:
        this.draws("experience") &&
        ledgerView(soul, "", left, (row) =>
          mayRefund(soul, row) ? choice(phrase("INCARNATE.ledger.refund"), { kind: "refund", row }) : undefined,
        ),
      creation: !inPlay(soul) && phrase("INCARNATE.orpheus.experience.creation", creationOf(soul)),
      left,
      problems,
    };
  }
}

export class SpookSheet extends LivingSheet {
  static override TABS = tabsOf("traits", "horrors", "merits", "gear", "effects", "experience", "story");
}
