import morphdom from "morphdom";

const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

const isTyping = (element: HTMLElement): element is HTMLInputElement =>
  element.matches(":focus:is([type=text], [type=search], textarea)") &&
  (element as HTMLInputElement).value !== (element as HTMLInputElement).defaultValue;

/** Most of a redraw is compared and thrown away, so it is parsed where it loads no image and builds no editor. */
const inert = (innerHTML: string) =>
  Object.assign(document.createElement("template"), { innerHTML }).content.firstElementChild as HTMLElement;

/** What makes a node the same one from drawing to drawing. A key need only differ from its siblings'. */
const likeness = (node: Node): string =>
  isElement(node)
    ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.getAttribute("name") ?? node.classList[0]}`
    : node.nodeName;

/**
 * Adds and removes children until they pair off with those wanted. Left to itself, morphdom moves all that follows a
 * new child, and a field that is moved loses its focus and saves its half-typed text.
 */
function align(from: HTMLElement, to: HTMLElement): void {
  const spare = new Map<string, ChildNode[]>();
  for (const child of from.childNodes) {
    const key = likeness(child);
    const alike = spare.get(key) ?? [];
    alike.push(child);
    spare.set(key, alike);
  }
  const wanted = [...to.childNodes].map(
    (child) => spare.get(likeness(child))?.shift() ?? document.importNode(child, true),
  );
  for (const child of [...spare.values()].flat()) child.remove();

  let next = from.firstChild;
  for (const child of wanted) {
    // Text can be moved without harm, so it gives way to an element that stays.
    if (isElement(child) && child.parentNode) while (next && !isElement(next)) next = next.nextSibling;
    if (child === next) next = next.nextSibling;
    else from.insertBefore(child, next);
  }
}

/** The markup that each element was last given, and how that left it. */
const drawn = new WeakMap<HTMLElement, { markup: string; left: string }>();

/** Redraws in place, so that focus, caret, unsaved text, scrolling and a click in progress all survive. */
export function morph(shown: HTMLElement, markup: string): void {
  const last = drawn.get(shown);
  if (last?.markup === markup && last.left === shown.outerHTML) return;
  morphdom(shown, inert(markup), {
    onBeforeElUpdated(from, to) {
      // Foundry's editor builds its own insides. One that is open holds unsaved text.
      if (from.localName === "prose-mirror") {
        if (!Reflect.get(from, "open")) from.replaceWith(document.importNode(to, true));
        return false;
      }
      if (isTyping(from)) (to as HTMLInputElement).value = from.value;
      if (from.isEqualNode(to)) return false;
      align(from, to);
      return true;
    },
  });
  drawn.set(shown, { markup, left: shown.outerHTML });
}
