-- One ranking. Only its top places are stored, so it costs the same however many play.
local PLACES = 10

local Board = {}
Board.__index = Board

function Board.open(name)
  local key = "leaderboard." .. name
  return setmetatable({ key = key, rows = mud.store_get(key) or {} }, Board)
end

--- A score of 0 takes a player off. Of two who are equal, the first to get there stays ahead.
function Board:post(name, score)
  local rows, held = self.rows, nil
  for place, row in ipairs(rows) do
    if row.name == name then held = place end
  end
  local to_beat = rows[PLACES] and rows[PLACES].score or 0
  if held and score == rows[held].score or not held and score <= to_beat then return end

  if held then table.remove(rows, held) end
  if score > 0 then table.insert(rows, { name = name, score = score }) end
  table.sort(rows, function(a, b) return a.score > b.score end)
  rows[PLACES + 1] = nil
  mud.store_set(self.key, rows)
end

function Board:show(title)
  send("&W", title, "&D")
  for place, row in ipairs(self.rows) do
    fsend("%3d. %-12s %7d", place, row.name, row.score)
  end
  if not self.rows[1] then send("     Nobody yet.") end
end

return Board
