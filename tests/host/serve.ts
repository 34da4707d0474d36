import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { command } from "../../tools/system-folder";
import { startHost } from "./server/server";
import { loadSystem } from "./server/system";

await command(async () => {
  const text = (usual: string) => ({ type: "string" as const, default: usual });
  const { values } = parseArgs({ options: { port: text("30013"), generation: text("14"), system: text("dist") } });
  if (!["13", "14"].includes(values.generation))
    throw new Error(`--generation is 13 or 14, not "${values.generation}".`);
  if (!/^\d+$/.test(values.port)) throw new Error(`--port is a number, not "${values.port}".`);
  const system = await loadSystem(resolve(values.system));
  const { url } = await startHost(system, { port: Number(values.port), generation: Number(values.generation) });
  console.log(
    `The demo world is at ${url}/ on the stand-in host, playing V${values.generation}. It is lost when this stops.`,
  );
  for (const user of ["gm", "player1", "player2"]) console.log(`  ${url}/?user=${user}`);
});
