-- Runs once, in the MUD-wide state, so it costs a character's state nothing.
myinfo = {
  name = "Leaderboard",
  author = "Moonkeep",
  description = "The ten best players, by level and by kills.",
  version = "1.0",
}

local Board = require "board"
local levels, kills = Board.open("level"), Board.open("kills")

-- Another plug-in may return forwards.Plugin_Handled or Plugin_Stop to keep a player off the boards.
local ranking = forwards.create("leaderboard_ranking", nil, forwards.ET_Hook, "string")
ranking:add_function(function(name)
  if mud.immortal(name) then return forwards.Plugin_Stop end
end)

local function update(name)
  local info = mud.character_info(name)
  if not info then return end
  local ranked = ranking:fire(name) == forwards.Plugin_Continue
  levels:post(name, ranked and info.level or 0)
  kills:post(name, ranked and info.pc.mkills or 0)
end

-- These hooks have no current character, so what they store is tied to no player's save.
for _, hook in ipairs { "player_entered", "player_advanced", "killed_mob", "player_leaving" } do
  mud.on(hook, update)
end

mud.on("player_deleted", function(name)
  levels:post(name, 0)
  kills:post(name, 0)
end)

mud.command("leaderboard", function()
  levels:show("Highest level")
  kills:show("Most kills")
end, { help = "Show the ten best players, by level and by kills.", position = "sleeping" })
