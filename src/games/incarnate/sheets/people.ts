// The shared code deals in any game's characters. These are the same objects, typed as this game's data models make them.
import { characterOf } from "../../../core/data/character-model";
import { table } from "../../../core/world";
import type { ActorDocument } from "../../../core/writes";
import type { IncarnateTable, Person } from "../rules/types";

export const personOf = (actor: ActorDocument): Person => characterOf(actor) as Person;

export const incarnateTable = table as IncarnateTable;
