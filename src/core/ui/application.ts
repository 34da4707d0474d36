// The mixin's own types overflow the checker, so the few members that we use are declared once, here.
import { reporting } from "../words";
import { morph } from "./morph";
import { templatePath, templatesReady } from "./templates";

export interface Part {
  template: string;
}

export type Parts = Record<string, Part>;

export interface RenderOptions {
  isFirstRender?: boolean;
}

type Drawn = Record<string, HTMLElement | string>;

export declare class ApplicationShape {
  static DEFAULT_OPTIONS: object;
  static PARTS: Parts;
  static TABS: object;
  constructor(options?: object);
  readonly element: HTMLElement;
  readonly id: string;
  readonly rendered: boolean;
  get title(): string;
  render(options?: { force?: boolean }): Promise<this>;
  close(): Promise<this>;
  readonly tabGroups: Record<string, string>;
  changeTab(tab: string, group: string, options?: object): void;
  protected _configureRenderParts(options: object): Parts;
  protected _prepareContext(options: object): Promise<object>;
  protected _prepareTabs(group: string): Record<string, object>;
  protected _renderHTML(context: object, options: RenderOptions): Promise<Drawn>;
  protected _replaceHTML(result: Drawn, content: HTMLElement, options: RenderOptions): void;
  protected _onFirstRender(context: object, options: object): Promise<void>;
  protected _onRender(context: object, options: object): Promise<void>;
  protected _onChangeForm(config: object, event: Event): void;
  protected _onClose(options: object): void;
}

export const parts = (templates: Record<string, string>): Parts =>
  Object.fromEntries(Object.entries(templates).map(([part, name]) => [part, { template: templatePath(name) }]));

type Handler<App> = (app: App, data: DOMStringMap, event: MouseEvent) => unknown;

/** Foundry's `actions` option, from handlers that take the button's data and whose refusals reach the user. */
export const actions = <App>(handlers: Record<string, Handler<App>>) =>
  Object.fromEntries(
    Object.entries(handlers).map(([name, handler]) => [
      name,
      function (this: App, event: MouseEvent, target: HTMLElement) {
        void reporting(() => handler(this, target.dataset, event));
      },
    ]),
  );

/** One of Foundry's applications with Handlebars parts, which are redrawn in place. */
export function handlebarsApplication<Shape>(Base: unknown): Shape {
  const Mixed = foundry.applications.api.HandlebarsApplicationMixin(
    Base as never,
  ) as unknown as typeof ApplicationShape;
  return class IncarnateApplication extends Mixed {
    // Foundry keeps Tab and Space for itself on a button that is in no form.
    static override DEFAULT_OPTIONS: object = { tag: "form", classes: ["incarnate"] };

    protected override async _prepareContext(options: object): Promise<object> {
      await templatesReady();
      return super._prepareContext(options);
    }

    /** Foundry makes the first drawing. A redraw stays as markup, which is parsed only if it differs. */
    protected override async _renderHTML(context: object, options: RenderOptions): Promise<Drawn> {
      if (options.isFirstRender) return super._renderHTML(context, options);
      const drawn = Object.entries(this._configureRenderParts(options)).map(async ([part, { template }]) => {
        const markup = await foundry.applications.handlebars.renderTemplate(template, { ...context });
        return [part, markup.replace(/<\w+/, `$& data-application-part="${part}"`)] as const;
      });
      return Object.fromEntries(await Promise.all(drawn));
    }

    protected override _replaceHTML(result: Drawn, content: HTMLElement, options: RenderOptions): void {
      if (options.isFirstRender) return super._replaceHTML(result, content, options);
      const markups = new Map(Object.entries(result as Record<string, string>));
      for (const shown of content.querySelectorAll<HTMLElement>(":scope > [data-application-part]")) {
        const part = shown.dataset.applicationPart ?? "";
        const markup = markups.get(part);
        if (markup) morph(shown, markup);
        else shown.remove();
        markups.delete(part);
      }
      return content.insertAdjacentHTML("beforeend", [...markups.values()].join(""));
    }
  } as Shape;
}

export const Application = handlebarsApplication<typeof ApplicationShape>(foundry.applications.api.ApplicationV2);
