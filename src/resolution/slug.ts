const slugPart = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’‘`\p{Cf}]/gu, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

/** `First Aid` gives `first-aid`; `Language: French` and `Language (French)` give `language:french`. */
export function slugify(name: string): string {
  const [base = "", ...rest] = name.split(/[:(]/);
  return specialise(slugPart(base), rest.join(" "));
}

export const specialise = (slug: string, specialisation: string): string =>
  [slug, slugPart(specialisation)].filter(Boolean).join(":");

export const baseSlug = (slug: string): string => slug.replace(/:.*/, "");

/** The words to show for the part after a slug's colon, where nobody typed any. */
export const specialisationOf = (slug: string): string =>
  slug
    .slice(baseSlug(slug).length + 1)
    .replaceAll("-", " ")
    .replace(/(^| )\p{L}/gu, (initial) => initial.toUpperCase());
