-- Reads the named places that `whereis` knows.

-- Required in `index`, so that a game with no places never compiles it.
local values

local function read_places(value, place)
  if type(value) ~= "table" then return place:fault("should be a table, such as { baker = 3009 }") end
  local rooms = {}
  for name, room in pairs(value) do
    if type(name) == "string" then
      rooms[name] = values.rooms(room, place:at(name))
    else
      place:fault("holds a room with no name")
    end
  end
  return rooms
end

local function read_group(value, place)
  return values.record(value, place, { from = values.count, to = values.count, places = read_places }, { "places" })
end

local function index(file)
  values = require "task.reader.values"
  local root = require("task.reader.place").root()
  local groups = values.list_of(read_group)(dofile("../lua/" .. file), root)
  if root.report.faults[1] then return nil, root.report.faults end
  return { groups = groups, references = { file = file, list = root.report.references } }
end

return { source = "places.lua", index = index }
