import { Game, GameRecord, View } from "checkers-jackaroo/draughts";
import { Messages } from "checkers-jackaroo/draughts/messages";
import { boardKit } from "../board/kit";

export const kit = boardKit("draughts", { Game, GameRecord, View, Messages });
