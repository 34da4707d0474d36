import { register } from "./core/register";
import { incarnate } from "./games/incarnate";
import * as rules from "./rules";

register([incarnate], rules);
