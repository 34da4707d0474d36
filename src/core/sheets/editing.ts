import { cleanFormula } from "../../resolution/formula";
import { wholeNumber, yearIn } from "../../resolution/numbers";
import type { Phrase } from "../../resolution/phrase";
import { slugify } from "../../resolution/slug";
import { fieldAt, rangeOf } from "../data/fields";
import { filled, selectView, type FieldView, type Option } from "../ui/form";
import { stored, update, type ActorDocument, type ItemDocument } from "../writes";

export type Edited = ActorDocument | ItemDocument;

const { fields } = foundry.data;

/** How typed text becomes a stored value, for the controls that say so in `data-reads`. */
const READERS = {
  name: filled,
  formula: (typed: string) => typed.trim() && cleanFormula(typed),
  year: yearIn,
  slug: slugify,
  slugs: (typed: string) => typed.split(/[,;]/).map(slugify).filter(Boolean),
};
export type Reader = keyof typeof READERS;

function read(document: Edited, input: HTMLInputElement): unknown {
  const label = input.getAttribute("aria-label") ?? input.labels?.[0]?.textContent?.trim() ?? "";
  const reader = input.dataset.reads as Reader | undefined;
  if (reader) return READERS[reader](input.value, label);
  if (input.type === "checkbox") return input.checked;

  const field = fieldAt(document, input.name.replace("system.", ""));
  if (!(field instanceof fields.NumberField)) return input.value;
  const { min, max } = input.dataset;
  return wholeNumber(input.value, label, min && max ? { min: Number(min), max: Number(max) } : rangeOf(field));
}

/** Saves the one control that changed. What cannot be read is refused, and the old value comes back. */
export async function saveInput(document: Edited, input: HTMLInputElement): Promise<void> {
  const typed = input.localName === "input" && (input.type === "text" || input.type === "range");
  const was = input.defaultValue;
  try {
    const value = read(document, input);
    // No longer being typed, so the redrawn sheet may word it its own way.
    if (typed) input.defaultValue = input.value;
    await update(document, { [input.name]: value });
  } catch (error) {
    if (typed) input.value = input.defaultValue = was;
    throw error;
  }
}

/** Makes the controls for a document's stored values, each of the kind that its field calls for. */
export function controlsOf(document: Edited) {
  return (
    path: string,
    label: Phrase,
    { options, ...extras }: Partial<Omit<FieldView, "options">> & { options?: Option<unknown>[] } = {},
  ): FieldView => {
    const name = `system.${path}`;
    const value = foundry.utils.getProperty(stored<object>(document), name) as string | number | boolean | string[];
    if (options) return { ...selectView(name, label, options, value), ...extras };
    if (Array.isArray(value))
      return { control: "text", name, label, value: value.join(", "), reads: "slugs", wide: true, ...extras };
    const control = typeof value === "boolean" ? "checkbox" : typeof value === "number" ? "number" : "text";
    return { control, name, label, value, ...extras };
  };
}

export type Controls = ReturnType<typeof controlsOf>;

export const enriched = (document: Edited, text: string): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(text, {
    secrets: document.isOwner,
    relativeTo: document,
  });

/** A rich text field, for the `editor` partial. */
export async function editorView(document: Edited, path: string, label: Phrase, editable: boolean) {
  const name = `system.${path}`;
  const value = foundry.utils.getProperty(stored<object>(document), name) as string;
  // The raw text holds secret blocks, so only those who can edit it are given it.
  return { name, label, editable, value: editable ? value : "", html: await enriched(document, value) };
}
