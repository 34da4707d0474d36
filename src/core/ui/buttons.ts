import { reporting } from "../words";

/** The nearest element around an event's target that matches. */
export const around = (event: Event, selector: string): HTMLElement | null =>
  (event.target as Element).closest<HTMLElement>(selector);

/** The second click of a double click, which must not do the thing again, nor hit the button that took its place. */
export const isRepeat = (event: MouseEvent): boolean => event.detail > 1;

/** Handles the buttons in something that we add to one of Foundry's own windows. */
export function onButton(root: HTMLElement, handle: (data: DOMStringMap, event: MouseEvent) => unknown): void {
  root.addEventListener("click", (event) => {
    const button = around(event, "button");
    if (!button) return;
    event.stopPropagation();
    void reporting(() => handle(button.dataset, event));
  });
}
