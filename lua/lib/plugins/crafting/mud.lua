-- Makes items from recipes, which are data: see settings.yaml. Each piece has its own numbers and its maker's name.
myinfo = {
  name = "Crafting",
  author = "Moonkeep",
  description = "Makes items from recipes, with rolled stats and the maker's name.",
  version = "1.0",
}

local coins = require("kit.counter").coins
local sorted_keys = require "kit.keys"
local recipes = require "recipes"
local GRADES = { "crude", "sound", "fine", "superb" }

local function requirements(recipe)
  local parts, places = {}, {}
  for _, vnum in ipairs(sorted_keys(recipe.needs)) do
    parts[#parts + 1] = ("%s&D (%d)"):format(mud.object_name(vnum), recipe.needs[vnum])
  end
  if recipe.fee then parts[#parts + 1] = coins(recipe.fee) end
  if recipe.level then parts[#parts + 1] = "level " .. recipe.level end
  for _, vnum in ipairs(recipe.rooms or {}) do places[#places + 1] = mud.room_name(vnum) .. "&D" end
  return table.concat(parts, ", ") .. (recipe.rooms and ", at " .. table.concat(places, " or ") or "")
end

-- By its whole title, or else by the beginning of a word in it.
local function find_recipe(words)
  local found
  for _, recipe in ipairs(recipes) do
    local title = recipe.title:lower()
    if title == words then return recipe end
    if not found and (" " .. title):find(" " .. words, 1, true) then found = recipe end
  end
  return found
end

local function is_at_workplace(who, recipe)
  for _, vnum in ipairs(recipe.rooms or {}) do
    if who.room == vnum then return true end
  end
  return not recipe.rooms
end

-- A piece is never used up to make another of its kind, since it may be the better of the two.
local function is_material(item, recipe)
  local crafted = item:tag "crafted"
  return #item:items() == 0 and not (type(crafted) == "table" and crafted.recipe == recipe.title)
end

-- The very items that will be used up, or nil if some are lacking.
local function materials(who, recipe)
  local chosen = {}
  for vnum, count in pairs(recipe.needs) do
    local wanted = #chosen + count
    for _, item in ipairs(who:pick "all") do
      if #chosen < wanted and item.vnum == vnum and is_material(item, recipe) then chosen[#chosen + 1] = item end
    end
    if #chosen < wanted then return nil end
  end
  return chosen
end

-- Rolls each of the recipe's ranges onto the item. Returns how well they fell on the whole, from 0 to 1.
local function roll_stats(item, recipe)
  local luck, rolls = 0, 0
  local function roll(range)
    local least, most = range[1], range[2]
    local value = mud.random(least, most)
    if most > least then luck, rolls = luck + (value - least) / (most - least), rolls + 1 end
    return value
  end

  if recipe.armor then item.armor = roll(recipe.armor) end
  if recipe.damage then item.damage = recipe.damage end
  if recipe.damage_bonus and item.damage then
    local dice, bonus = item.damage:match "^(%d+d%d+)(.*)$"
    item.damage = ("%s%+d"):format(dice, (tonumber(bonus) or 0) + roll(recipe.damage_bonus))
  end
  local modifiers = item.modifiers
  for _, stat in ipairs(sorted_keys(recipe.modifiers)) do
    local amount = (modifiers[stat] or 0) + roll(recipe.modifiers[stat])
    modifiers[stat] = amount ~= 0 and amount or nil
  end
  item.modifiers = modifiers
  return rolls > 0 and luck / rolls or 1 / #GRADES
end

local function finish(item, recipe, maker)
  local grade = GRADES[math.min(#GRADES, 1 + math.floor(roll_stats(item, recipe) * #GRADES))]
  local name = recipe.name or item.name
  item.name = ("%s&D (%s, by %s)"):format(name, grade, maker.name)
  item.keywords = ("%s %s"):format(recipe.keywords or item.keywords, grade)
  item.long = ("Someone has left %s&D here."):format(name)
  item.description = ("It is %s work, and bears the mark of %s."):format(grade, maker.name)
  item.cost = recipe.cost
  item:set_tag("crafted", { maker = maker.name, recipe = recipe.title, grade = grade, time = os.time() })
end

local function craft(who, recipe)
  local used = materials(who, recipe)
  local fee = recipe.fee or 0
  if not (used and is_at_workplace(who, recipe) and who.level >= (recipe.level or 0) and who.gold >= fee) then
    return send("For ", recipe.title, " you need: ", requirements(recipe), ".")
  end

  -- It is finished before anything is spent, so an error costs the player nothing, and hooks see it whole.
  local item = who:place_object(recipe.makes)
  if not mud.try(finish, item, recipe, who) then
    item:destroy()
    return send "The work goes wrong, and you keep your materials. The staff have been told."
  end
  who.gold = who.gold - fee
  for _, material in ipairs(used) do material:destroy() end
  send("You make ", item.name, ".")
  who:echo_around(who, ("%s makes %s."):format(who.name, item.name))
  if not item:is "notake" then item:move_to(who) end
end

mud.command("craft", function(words)
  if mud.self.npc then return send "Only players can craft." end
  if #recipes == 0 then return send "No recipes are known in these lands." end
  if words == "" then
    for _, recipe in ipairs(recipes) do send("&W", recipe.title, "&D: ", requirements(recipe)) end
    return
  end
  local recipe = find_recipe(words:lower())
  if not recipe then return send 'There is no such recipe. Type "craft" to list them.' end
  craft(mud.self, recipe)
end, {
  usage = "\nRECIPE", help = "List the recipes, or make something.", category = "items", peaceful = true,
  verbatim = false,
})
