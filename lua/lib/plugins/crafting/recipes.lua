-- Reads the recipes of the settings into a list. A faulty one stops the plug-in from loading, and says why.
local function is_count(value) return type(value) == "number" and value >= 0 and value % 1 == 0 end
local function is_text(value) return type(value) == "string" and value:find "%S" end
local function is_object(vnum) return is_count(vnum) and mud.object_info(vnum) end
local function is_room(vnum) return is_count(vnum) and mud.room_name(vnum) end

local function is_range(value)
  return type(value) == "table" and #value == 2 and math.type(value[1]) and math.type(value[2]) and value[1] <= value[2]
end

local function table_of(is_key, is_value)
  return function(value)
    if type(value) ~= "table" or next(value) == nil then return false end
    for key, each in pairs(value) do
      if not (is_key(key) and is_value(each)) then return false end
    end
    return true
  end
end

local STATS = " str int wis dex con cha lck max_hit max_mana max_move armor hitroll damroll saves "
local function is_stat(name) return is_text(name) and STATS:find(" " .. name .. " ", 1, true) end

local FIELDS = {
  makes = { is_object, "the vnum of an object that exists", required = true },
  needs = { table_of(is_object, is_count), "vnums that exist, with counts, such as { 10408: 2 }", required = true },
  rooms = { table_of(is_count, is_room), "a list of the vnums of rooms that exist" },
  level = { is_count, "a whole number" },
  fee = { is_count, "a whole number" },
  cost = { is_count, "a whole number" },
  name = { is_text, "text" },
  keywords = { is_text, "text" },
  armor = { is_range, "a range, such as [2, 4]" },
  damage = { function(value) return is_text(value) and value:find "^%d+d%d+$" end, "dice, such as 2d4" },
  damage_bonus = { is_range, "a range, such as [0, 2]" },
  modifiers = { table_of(is_stat, is_range), "stats and ranges, such as { dex: [0, 1] }" },
}

local recipes = {}
for title, recipe in pairs(mud.plugin_settings().recipes) do
  local function fail(...)
    error(('the recipe "%s": %s. Mend or remove it in moonkeep.yaml'):format(title, table.concat { ... }), 0)
  end
  if type(recipe) ~= "table" then fail 'it needs the fields "makes" and "needs"' end
  for field in pairs(recipe) do
    if not FIELDS[field] then fail('there is no field "', field, '"') end
  end
  for field, rule in pairs(FIELDS) do
    local value = recipe[field]
    if (value ~= nil or rule.required) and not rule[1](value) then fail('"', field, '" should be ', rule[2]) end
  end
  recipe.title = tostring(title)
  recipes[#recipes + 1] = recipe
end
table.sort(recipes, function(one, other) return one.title < other.title end)
return recipes
