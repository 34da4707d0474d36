import morphdom from "morphdom";

const isTyping = (element: HTMLElement): element is HTMLInputElement =>
  element.matches(":focus:is([type=text], [type=search], textarea)") &&
  (element as HTMLInputElement).value !== (element as HTMLInputElement).defaultValue;

export const inert = (innerHTML: string): HTMLElement =>
  Object.assign(document.createElement("template"), { innerHTML }).content.firstElementChild as HTMLElement;

/** Redraws in place, so that focus, caret, unsaved text, scrolling and a click in progress all survive. */
export function morph(shown: HTMLElement, next: HTMLElement): void {
  morphdom(shown, next, {
    getNodeKey: (node) => (node as Partial<HTMLElement>).getAttribute?.("data-key"),
    onBeforeElUpdated(from, to) {
      // Foundry's editor builds its own insides. One that is open holds unsaved text.
      if (from.localName === "prose-mirror") {
        if (!Reflect.get(from, "open")) from.replaceWith(document.importNode(to, true));
        return false;
      }
      if (isTyping(from)) (to as HTMLInputElement).value = from.value;
      return !from.isEqualNode(to);
    },
  });
}
