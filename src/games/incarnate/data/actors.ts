import { CharacterModel, characterFields } from "../../../core/data/character-model";
import { group, numberOrNull, text, whole, type Field, type Schema } from "../../../core/data/fields";
import { profileOf, type Profile } from "../rules/profile";
import { ATTRIBUTES, RATING_RANGE, type Attributes, type Person, type PersonData } from "../rules/types";

export const attributesField = (): Field<Attributes> =>
  group(Object.fromEntries(ATTRIBUTES.map((slug) => [slug, whole(50, RATING_RANGE)])) as Schema<Attributes>);

export class MortalModel extends CharacterModel<Person> {
  declare hp: Profile["hp"];

  static override defineSchema() {
    const stored: Schema<Omit<PersonData, "channel">> = {
      ...characterFields(),
      attributes: attributesField(),
      points: whole(1000, { min: 0, max: 100_000 }),
      concept: text(),
    };
    // Never stored. It is a field so that Foundry lets a token's bar be edited.
    return { ...stored, hp: group({ value: numberOrNull(), max: numberOrNull() }) };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.hp = { ...profileOf(this.character).hp };
  }
}

export class IncarnateModel extends MortalModel {
  declare balance: number;

  static override defineSchema() {
    return { ...super.defineSchema(), channel: whole(20, RATING_RANGE), balance: numberOrNull(RATING_RANGE) };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.balance = profileOf(this.character).balance;
  }
}
