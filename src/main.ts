import { register } from "./core/register";
import { incarnate } from "./games/incarnate";
import { orpheus } from "./games/orpheus";
import * as rules from "./rules";

register([incarnate, orpheus], rules);
