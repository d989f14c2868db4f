-- Readers of single values. Each takes a value and its place, and returns the value as a definition holds it.
local values = {}

local function simple(accepts, expected)
  return function(value, place)
    if accepts(value) then return value end
    return place:fault("should be " .. expected)
  end
end

local function is_count(value)
  return type(value) == "number" and value >= 1 and value % 1 == 0
end

values.count = simple(is_count, "a whole number from 1 up")

values.text = simple(function(value)
  return type(value) == "string" and value:find("%S")
end, "some text, in quotes")

values.id = simple(function(value)
  return type(value) == "string" and value:find("^[%w_-]+$")
end, "a name of letters, digits, _ and -, in quotes")

function values.command(value, place)
  return values.text(value, place) and place:refers("command", value)
end

values.flag = simple(function(value)
  return type(value) == "boolean"
end, "true or false")

values.percent = simple(function(value)
  return type(value) == "number" and value > 0 and value <= 100
end, "a percentage, above 0 and up to 100")

values.minutes = simple(function(value)
  return type(value) == "number" and value > 0 and value < math.huge
end, "a number of minutes")

--- A function cannot be shared between states, so a definition says only that there is one.
function values.callback(value, place)
  if type(value) ~= "function" then return place:fault("should be a function") end
  place.report.scripted = true
  return true
end

function values.vnum(kind, made)
  return function(value, place)
    if is_count(value) and value <= systeminfo.MAX_VNUM then return place:refers(kind, value, made) end
    return place:fault("should be the vnum of " .. (kind == "object" and "an " or "a ") .. kind)
  end
end

local function is_list(value)
  if type(value) ~= "table" then return false end
  local size = 0
  for _ in pairs(value) do
    size = size + 1
    if value[size] == nil then return false end
  end
  return true
end

function values.list_of(read)
  return function(value, place)
    if not is_list(value) then return place:fault("should be a list, such as { { ... }, { ... } }") end
    local list = {}
    for index, item in ipairs(value) do
      list[#list + 1] = read(item, place:at(index))
    end
    return list
  end
end

function values.one_or_more(read)
  local read_list = values.list_of(read)
  return function(value, place)
    if type(value) ~= "table" then return { (read(value, place)) } end
    if next(value) == nil then return place:fault("should not be empty") end
    return read_list(value, place)
  end
end

function values.keys(map)
  local keys = {}
  for key in pairs(map) do
    keys[#keys + 1] = key
  end
  return keys
end

--- Reads a table whose fields have the given readers.
function values.record(value, place, fields, required)
  if type(value) ~= "table" then return place:fault("should be a table, such as { id = ... }") end
  local record = {}
  for key, field in pairs(value) do
    if fields[key] then
      record[key] = fields[key](field, place:at(key))
    elseif type(key) == "string" then
      place:at(key):fault("is not a known field." .. mud.did_you_mean(key, values.keys(fields)))
    else
      place:fault("holds a value with no field name")
    end
  end
  for _, key in ipairs(required) do
    if value[key] == nil then place:fault('needs the field "' .. key .. '"') end
  end
  return record
end

--- Adds the reader of each field in `types` to `fields`. A type is a reader, or its name in `own` or in this module.
function values.add_readers(fields, types, own)
  for name, read in pairs(types) do
    fields[name] = type(read) == "function" and read
      or own[read]
      or values[read]
      or error("no field type is called " .. read, 0)
  end
  return fields
end

--- The reader of one of the tables of schema.lua.
function values.table_of(shape, own)
  local fields
  return function(value, place)
    -- Looked up late, since a table's own reader may be among `own`.
    fields = fields or values.add_readers({}, shape.fields, own)
    return values.record(value, place, fields, shape.required)
  end
end

--- Complains of an id that is in `seen`, and adds it.
function values.claim_id(record, place, seen)
  if not (record and record.id) then return end
  if seen[record.id] then place:at("id"):fault('"' .. record.id .. '" is used twice, so progress would be mixed up') end
  seen[record.id] = true
end

--- Complains of a former id that is in `seen`, and adds it. Call it once all present ids are there.
function values.claim_former_ids(record, place, seen)
  for _, id in ipairs(record.formerly or {}) do
    if seen[id] then place:at("formerly"):fault('"' .. id .. '" is used twice, so progress would be mixed up') end
    seen[id] = true
  end
end

values.ids = values.one_or_more(values.id)

for _, kind in ipairs { "mob", "object", "room" } do
  values[kind] = values.vnum(kind)
  values[kind .. "s"] = values.one_or_more(values[kind])
  values["made_" .. kind] = values.vnum(kind, true)
end

return values
