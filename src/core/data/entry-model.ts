import type { EntryData } from "../../resolution/character";
import type { ItemDocument } from "../writes";
import { flag, html, Model, rules, text, type Schema } from "./fields";

/** A data model for an Item subtype, from the fields that it has beyond those of every Item. */
export const entryModel = <Data extends EntryData>(own: () => Schema<Omit<Data, keyof EntryData>>) =>
  class EntryModel extends Model<ItemDocument> {
    static override defineSchema() {
      const shared: Schema<EntryData> = { slug: text(), description: html(), rules: rules(), concealed: flag() };
      return { ...shared, ...own() };
    }
  };
