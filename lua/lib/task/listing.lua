-- The numbered list of tasks, and what a player means by a number or a few letters.
local definitions = require "task.definitions"
local offers = require "task.offers"
local runs = require "task.runs"
local words = require "task.words"

local listing = { LONGEST = 60 }

--- The ids in the list that was last shown. Its numbers hold even after a task in it is taken or finished.
local shown

--- Entries of `{ id, name }` with a `run`, or with none if on offer. Then those here that have an `obstacle`.
--- Past the length of a list, offers are left out, unless `wanted` names one in full.
function listing.entries(wanted)
  for _, run in ipairs(runs.all()) do
    run:refresh()
  end
  local entries, closed = {}, {}
  for index, run in ipairs(runs.all()) do
    entries[index] = { id = run.id, name = run.name, run = run }
  end
  for _, terms in ipairs(offers.here()) do
    local fit = wanted and words.fit(wanted, terms) or 1
    if fit > 1 or fit == 1 and #entries <= listing.LONGEST + #runs.all() then
      local obstacle, wait = offers.obstacle(terms)
      local entry = { id = terms.id, name = terms.name, obstacle = obstacle, wait = wait, min_level = terms.min_level }
      if obstacle ~= "taken" and obstacle ~= "hidden" then table.insert(obstacle and closed or entries, entry) end
    end
  end
  return entries, closed
end

function listing.remember(entries)
  shown = {}
  for index, entry in ipairs(entries) do
    shown[index] = entry.id
  end
end

local function only(entries, suits)
  local kept = {}
  for _, entry in ipairs(entries) do
    if suits(entry) then kept[#kept + 1] = entry end
  end
  return kept
end

local function by_number(number, choice)
  local entries, id = listing.entries(), shown and shown[number]
  local remembered = id and (definitions.find(entries, id) or definitions.find(listing.entries(id:lower()), id))
  if choice.irreversible and shown then return { remembered } end
  if remembered and choice.suits(remembered) then return { remembered } end
  local fresh = entries[number]
  return { fresh and choice.suits(fresh) and fresh or remembered or fresh }
end

--- The list shows what each task asks, so a player may well name one by that: "kill 5 naga".
local function by_objective(wanted)
  local describe = require("task.goal").describe
  return only(listing.entries(), function(entry)
    local task = definitions.get(entry.id)
    for _, objective in ipairs(task and task.stages[1].objectives or {}) do
      if describe(objective):lower():find(wanted, 1, true) then return true end
    end
  end)
end

local function by_name(text)
  local wanted = (text:match('^"(.*)"$') or text:match("^'(.*)'$") or text):lower()
  local entries, closed = listing.entries(wanted)
  local found = words.match(wanted, table.move(closed, 1, #closed, #entries + 1, entries))
  return found[1] and found or by_objective(wanted)
end

--- The entry that `text` means, or nil once the player has been told why there is none. Of several that fit, one that
--- `choice.suits` is preferred. `choice.none` is what to say if there is no text, and nothing suits. A click on one of
--- several does `choice.verb` to it.
function listing.pick(text, choice)
  local found = text:find("^%d+$") and by_number(tonumber(text), choice) or by_name(text)
  local suitable = only(found, choice.suits)
  if suitable[1] or text == "" then found = suitable end
  if #found == 1 then return found[1] end
  if not found[1] then return send(text == "" and choice.none or "There is no such task here. Try 'task list'.") end

  listing.remember(found)
  send("Which one? Give its number.")
  for index = 1, math.min(#found, listing.LONGEST) do
    local entry = found[index]
    send(index, ". ", choice.verb and mud.link(entry.name, words.order(choice.verb, entry.id)) or entry.name, "&D")
  end
end

return listing
