-- Runs in every character's state, so it only says what to listen for. The rest loads when it is needed.
myinfo = {
  name = "Squad",
  author = "Moonkeep",
  description = "A group's leader sets an objective, and kills there earn double experience.",
  version = "1.0",
}

mud.command("squad", function(text) require "orders"(text) end, {
  usage = "\nroom\nmob NAME\nclear",
  help = "Show your group's objective or, as its leader, set it: this room, or a kind of mob that is here. "
    .. "Kills that meet it earn every member double experience.",
})

mud.on("earned_exp", function(amount, vnum, room)
  if me.leader or #mud.group() > 1 then require "bonus"(amount, vnum, room) end
end)
