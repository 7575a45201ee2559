import { Game, GameRecord, View } from "checkers-jackaroo/checkers";
import { Messages } from "checkers-jackaroo/checkers/messages";
import { boardKit } from "../board/kit";

export const kit = boardKit("checkers", { Game, GameRecord, View, Messages });
