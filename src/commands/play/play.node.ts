import { type NoticeOptions, USER_FILES, withNoticeOption } from "../../node/local-files.ts";
import { PLAY_OPTIONS, type PlayOptions, type PlayResult, playResult, startDealing } from "./play.ts";

/**
 * Deals games at the readable table.
 * @param options What to deal.
 * @returns Every hand of every game.
 * @throws {InputError} For an option that is not allowed.
 */
export function play(options: PlayOptions & NoticeOptions = {}): PlayResult {
  return withNoticeOption<PlayOptions, PlayResult>(options, PLAY_OPTIONS, (valid) =>
    playResult(startDealing(valid, USER_FILES)),
  );
}
