import { games, type Game } from "./game";

const playing = ({ id }: Game) => `plays-${id}` as const;

/** The games that this table plays. The others' documents still work, but nothing offers them. */
export const playedGames = (): Game[] => games.filter((each) => game.settings.get("incarnate", playing(each)));

export const houseRules = <Rules extends object>(id: string, usual: Rules): Rules => ({
  ...usual,
  ...game.settings.get("incarnate", `house-${id}`),
});

function redrawWindows(): void {
  for (const app of foundry.applications.instances.values())
    if (app.options.classes.includes("incarnate")) void app.render();
}

export function registerSettings(): void {
  game.settings.register("incarnate", "dialogFirst", {
    name: "INCARNATE.setting.dialogFirst.name",
    hint: "INCARNATE.setting.dialogFirst.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register("incarnate", "unfinished", { scope: "client", type: Object as never, default: {} });
  game.settings.register("incarnate", "format", { scope: "world", type: Number, default: 0 });
  for (const each of games) {
    const { id } = each;
    game.settings.register("incarnate", playing(each), {
      name: `INCARNATE.game.${id}.name`,
      hint: `INCARNATE.game.${id}.hint`,
      scope: "world",
      config: true,
      type: Boolean,
      default: true,
      requiresReload: true,
    });
    game.settings.register("incarnate", `house-${id}`, {
      scope: "world",
      type: Object as never,
      default: {},
      onChange: redrawWindows,
    });
  }
}
