// The mixin's own types overflow the checker, so the few members that we use are declared once, here.
import { reporting } from "../words";
import { inert, morph } from "./morph";
import { templatePath, templatesReady } from "./templates";

export interface Part {
  template: string;
}

export type Parts = Record<string, Part>;

export interface RenderOptions {
  isFirstRender?: boolean;
}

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
  protected _renderHTML(context: object, options: RenderOptions): Promise<Record<string, HTMLElement>>;
  protected _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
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

    /** Most of a redraw is compared and thrown away, so it is parsed where it loads no image and builds no editor. */
    protected override async _renderHTML(context: object, options: RenderOptions) {
      if (options.isFirstRender) return super._renderHTML(context, options);
      const drawn = Object.entries(this._configureRenderParts(options)).map(async ([part, { template }]) => {
        const element = inert(await foundry.applications.handlebars.renderTemplate(template, { ...context }));
        element.dataset.applicationPart = part;
        return [part, element] as const;
      });
      return Object.fromEntries(await Promise.all(drawn));
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const wanted = this._configureRenderParts(options);
      const fresh = { ...result };
      for (const shown of content.querySelectorAll<HTMLElement>(":scope > [data-application-part]")) {
        const part = shown.dataset.applicationPart ?? "";
        const next = fresh[part];
        if (next) morph(shown, next);
        else if (!(part in wanted)) shown.remove();
        delete fresh[part];
      }
      super._replaceHTML(fresh, content, options);
    }
  } as Shape;
}

export const Application = handlebarsApplication<typeof ApplicationShape>(foundry.applications.api.ApplicationV2);
