## Loading a bot

bot-summary = A bot for { $game }
bot-is-no-game = This is a bot, not a game. Try it with: ficha tournament { $game } FILE computer:random
game-is-no-bot = This is a game, not a bot. "ficha new NAME.js --bot GAME" writes a bot.
bot-other-game = This bot plays { $own }, and not { $game }.
bot-uploaded = That file is a bot. It is now under My games.
add-bot = Added the bot { $game }. If its game is for two or more, it is an opponent in the menu of: ficha play { $id }
new-bot-created =
    Created a bot that picks its moves at random. Open { $main } in a text editor. Next:
      ficha tournament { $game } { $player } computer:random --matches 20    # see how it does
      ficha add { $player }    # play against it, from the game's menu
new-bot-build = Build it after each change, with: ficha build { $folder }
new-bot-one-file = A bot in JavaScript or Python is one file. Write: ficha new NAME.js --bot GAME

## Legal moves

strength-random = At random
moves-same-label = Two legal moves have the label "{ $label }".
check-moves-ok = The game takes the moves that it lists.
check-moves-none = No legal moves were listed, so bots are offered the game's actions.
check-move-rejected = The move "{ $label }" is listed as legal, and the game rejects one of its inputs.

## Fouls

fault-bot-fuel = it passed the limit of { $limit } fuel for one decision.
foul-fault = The bot stopped in { $call }: { $cause }
foul-told = { $name } has fouled. { $reason }
foul-logged =
    { $reason }
    Its log ends: { $log }
foul-no-such-move = It picked the move at index { $index }, and there are { $count } moves.
foul-no-such-action = The game has no action "{ $action }".
foul-hosts-input = Only the host can say that a player has left or returned.
foul-rejected = It played an illegal move. The game rejected "{ $input }".
foul-no-move = It gave no move, though it had the turn.
foul-long-wait = A plan can wait { $seconds } s at most.
foul-stalling = It took { $limit } decisions in a row that made no move.
foul-match-fuel = It passed the limit of { $limit } fuel for a whole match.

## Tournaments

tournament-heading = { $game }, { $mode }. Matches: { $count }. To repeat them, add: --seed { $seed }
tournament-left-out = { $name } is left out. { $reason }
tournament-too-few = A tournament needs two players, or one in a solo mode. Add another bot, or computer:random.
tournament-too-many = That makes { $count } matches, and the limit is { $limit }.
tournament-project = { $path } is a project. Run "ficha build" in it, and give the .wasm file that it makes.
tournament-folder-taken = { $path } is not empty. Give a new folder, so that nothing in it is lost.
tournament-foul = { $name } lost match { $number } by a foul. { $reason }
tournament-faults = Matches that count for nobody, as the game failed: { $count }. The first was match { $number }. { $reason }
tournament-stopped = Matches that did not end in time, and count as they stood: { $count }.
tournament-kept = The recordings are in { $path }. Watch one with: ficha replay { $first }
column-rating = Rating
column-drawn = Drawn
column-lost = Lost
column-fouls = Fouls
column-mean-score = Mean score
column-wins-against = Wins against

## In the arcade

bots-title = Play against a bot
bots-detail = Face a computer player that someone has written. The match is practice.
bots-at-random = Random moves
bots-solo = { $game } is for one player, so no bot can be your opponent.
own-play-bot = Play against it
ratings-title = Ratings
ratings-detail = How strong each player is, by whom they have beaten.
ratings-people = People
ratings-ladder = The bots' ladder
ratings-ladder-matches = The ladder's latest matches
ratings-explained = Everyone starts at 1500. The figure after ± shrinks with each match.
bots-against = Against { $name }
bot-gone = That bot is no longer here, so the computer plays its seat.
bots-starter = A bot to start from (.{ $extension })
bots-write-one = To write a bot, change one of these, and drop it on this page.
