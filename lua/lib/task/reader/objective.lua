-- Reads an objective. Its kind is the one field that names a file in an objectives/ folder.
local schema = require "task.reader.schema"
local values = require "task.reader.values"

local types = { steps = values.list_of(values.table_of(schema.step, {})) }

local kind_files = {}
local function find_kinds(folder)
  for _, file in ipairs(mud.script_files(folder)) do
    local name = file:match("^([%a_][%w_]*)%.lua$")
    if name then kind_files[name] = folder .. "/" .. file end
  end
end

for _, plugin in ipairs(mud.script_files("plugins")) do
  if plugin:sub(-1) == "/" then find_kinds("plugins/" .. plugin .. "objectives") end
end
find_kinds("objectives")

local kinds = setmetatable({}, {
  __index = function(loaded, name)
    local kind = dofile("../lua/" .. kind_files[name])
    if type(kind) ~= "table" or type(kind.fields) ~= "table" or not kind.fields[name] then
      error(kind_files[name] .. " should return a table whose `fields` include " .. name, 0)
    end
    loaded[name] = kind
    return kind
  end,
})

local function kind_of(value, place)
  local named, strange = {}, nil
  for key in pairs(value) do
    if kind_files[key] then
      named[#named + 1] = key
    elseif type(key) == "string" and not schema.objective.fields[key] then
      local hint = mud.did_you_mean(key, values.keys(kind_files))
      if hint ~= "" then strange = { key = key, hint = hint } end
    end
  end
  table.sort(named)
  if #named == 1 then return named[1] end
  if #named > 1 then return place:fault("has several kinds: " .. table.concat(named, ", ") .. ". Keep one") end
  if strange then return place:at(strange.key):fault("is not a kind of objective." .. strange.hint) end
  local known = values.keys(kind_files)
  table.sort(known)
  return place:fault("needs a kind, which is one of: " .. table.concat(known, ", "))
end

return function(value, place)
  if type(value) ~= "table" then return place:fault('should be a table, such as { id = "rats", kill = 3001 }') end
  local name = kind_of(value, place)
  if not name then return end
  local kind = kinds[name]
  local faults_before = #place.report.faults
  local fields = values.add_readers(values.add_readers({}, schema.objective.fields, types), kind.fields, {})
  local required = { table.unpack(schema.objective.required) }
  for _, key in ipairs(kind.required or {}) do
    required[#required + 1] = key
  end
  local objective = values.record(value, place, fields, required)
  objective.kind, objective.kind_file, objective.count = name, kind_files[name], objective.count or 1
  if #place.report.faults > faults_before then return objective end

  local fault = kind.check and kind.check(objective)
  if fault then place:fault(fault) end
  objective.attempt = objective.attempt or kind.attempt and kind.attempt(objective, place.report.task_id)
  return objective
end
