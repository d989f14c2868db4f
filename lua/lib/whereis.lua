-- The `whereis` command: the way to a named place, to one's corpse, or to the next step of a task.
local places = dofile("../lua/whereis/places.lua")
local words = require "task.words"

local function tell_way(name, rooms, target)
  local speedwalk = rooms[1] and mud.way_to(rooms)
  local way = not speedwalk and "no open way that you know of" or speedwalk == "" and "right here" or "&W" .. speedwalk
  local button = speedwalk and speedwalk ~= "" and mud.button("Go", "run " .. target) or ""
  send(words.capital(name), "&D: ", way, "&D", button)
  return speedwalk
end

local function tell_task(run)
  local found = places.of_task(run)
  send("&Y", run.name, "&D", found[1] and "" or ": you must find your own way.")
  for _, destination in ipairs(found) do
    tell_way("  " .. words.capital(destination.name), destination.rooms, run.id)
  end
end

local function tell_corpse()
  local rooms = mud.find_corpses()
  if not rooms[1] then return send("No corpse holds anything of yours.") end
  if not tell_way("your corpse", rooms, "corpse") then send("If you cannot reach it, type: reclaim") end
end

local function list_places()
  local names = {}
  for index, place in ipairs(places.here()) do
    names[index] = mud.link(place.name, "whereis " .. place.name)
  end
  if not names[1] then return send("You know no places here.") end
  send("You can ask the way to: ", table.concat(names, ", "), ". 'run PLACE' walks there.")
end

return function(text)
  if mud.position() == "sleeping" then return send("You can only dream of places until you wake.") end
  local wanted = text:match("%S.*%S") or text:match("%S")
  if wanted and wanted:lower():gsub("^my ", "") == "corpse" then return tell_corpse() end
  local found = wanted and places.called(wanted) or places.tasks()
  for _, match in ipairs(found) do
    if match.rooms then tell_way(match.name, match.rooms, match.name) else tell_task(match) end
  end
  if wanted and not found[1] then send("You have not heard of that.") end
  if not (wanted and found[1]) then list_places() end
end
