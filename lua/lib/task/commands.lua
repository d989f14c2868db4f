-- The `task` command.
local definitions = require "task.definitions"
local display = dofile("../lua/task/display.lua")
local listing = require "task.listing"
local saved = require "task.saved"
local words = require "task.words"

local HELP = [[
&Wtask list&D          Your tasks, and those on offer here
&Wtask available&D     Only those on offer
&Wtask show TASK&D     The whole story
&Wtask accept TASK&D   Take it on
&Wtask finish TASK&D   Hand it in
&Wtask abandon TASK&D  Give it up
&Wtask talk&D          Talk to someone marked (?), then &Wtask reply NUMBER&D
&Wtask history&D       What you have finished
TASK is a number from the list, or part of a name.]]
local STAFF_HELP = "Staff: &Wtask inspect WHO&D, &Wtask grant|advance|reset WHO ID&D, &Wtask stats [ID]&D"

local OBSTACLES = {
  done = "You have done that task already.",
  low = "You are not experienced enough for that task yet.",
  high = "That task is for those with less experience than you.",
}

local NO_TASKS = "You have no tasks, and there are none on offer here."
local NO_OFFERS = "There are no tasks on offer here."

local verbs = {}

local function is_current(entry)
  return entry.run ~= nil
end

local function is_offer(entry)
  return not entry.run and not entry.obstacle
end

local function explain(entry)
  send(OBSTACLES[entry.obstacle] or "You can take that task again in " .. words.duration(entry.wait) .. ".")
end

local function list(wanted, none)
  local count, entries, closed = 0, listing.entries()
  listing.remember(entries)
  for number, entry in ipairs(entries) do
    if wanted(entry) then
      count = count + 1
      if count > listing.LONGEST then return send("There are more. Name part of one to see or take it.") end
      send(number, ". ", entry.run and display.run(entry.run) or display.offer(definitions.get(entry.id)))
    end
  end
  if count == 0 then send(none) end
  local soonest = math.huge
  for _, entry in ipairs(closed) do
    if entry.obstacle == "low" then soonest = math.min(soonest, entry.min_level) end
  end
  if soonest < math.huge then send("There will be more for you here at level ", soonest, ".") end
end

local function is_listed(entry)
  return not entry.obstacle
end

function verbs.list()
  list(is_listed, NO_TASKS)
end

function verbs.available()
  list(is_offer, NO_OFFERS)
end

function verbs.show(text)
  local entry = listing.pick(text, { verb = "show", suits = is_listed, none = NO_TASKS })
  if not entry then return end
  if entry.obstacle then return explain(entry) end
  display.show(definitions.get(entry.id), entry.run)
end

local function is_standing()
  local position = mud.position()
  if position == "standing" then return true end
  send(position == "fighting" and "Not in the middle of a fight!" or "You must be standing for that.")
end

function verbs.accept(text)
  local entry = is_standing() and listing.pick(text, { verb = "accept", suits = is_offer, none = NO_OFFERS })
  if not entry then return end
  if entry.run then return send("You are on that task already.") end
  if entry.obstacle then return explain(entry) end
  local refusal = require("task.lifecycle").accept(entry.id)
  if refusal then send(refusal) end
end

local function is_at_receiver(run)
  return not run.receiver or mud.mobinroom(run.receiver)
end

local function can_finish(entry)
  return entry.run and entry.run:status() == "ready" and is_at_receiver(entry.run)
end

function verbs.finish(text)
  local runs = require("task.runs").all()
  -- With one task there is no doubt which is meant, and the reason for a refusal is worth hearing.
  if text == "" and #runs == 1 then text = runs[1].id end
  local choice = { verb = "finish", suits = can_finish, none = "You have nothing to hand in here." }
  local entry = is_standing() and listing.pick(text, choice)
  if not entry then return end
  local run = entry.run
  if not run then return send(entry.obstacle == "done" and OBSTACLES.done or "You are not on that task.") end
  if run:status() == "active" then return send("You have not done all that it asks.\n", display.run(run)) end
  if run:status() == "ready" and not is_at_receiver(run) then
    return send("You must go to ", words.mob(run.receiver), "&D to hand that in.")
  end
  local refusal = require("task.lifecycle").finish(run)
  if refusal then send(refusal) end
end

function verbs.abandon(text)
  if text == "" then return send("Abandon which task? Give its number from 'task list', or part of its name.") end
  local entry = listing.pick(text, { suits = is_current, irreversible = true })
  if entry and not entry.run then return send("You are not on that task.") end
  if entry then require("task.lifecycle").abandon(entry.run) end
end

function verbs.talk(text)
  local dialogue, none = require "task.dialogue", "Nobody here has anything to talk over with you."
  local function topic(entry)
    return entry.run and dialogue.topic(entry.run)
  end
  local entry = is_standing() and listing.pick(text, { verb = "talk", suits = topic, none = none })
  if entry and not topic(entry) then return send(none) end
  if entry then dialogue.begin(topic(entry)) end
end

function verbs.reply(text)
  if is_standing() then require("task.dialogue").reply(text) end
end

local LONGEST_HISTORY = 200

function verbs.history()
  local ids = {}
  for id in pairs(saved.finished) do
    ids[#ids + 1] = id
  end
  table.sort(ids, function(one, other)
    return saved.finished[one].at < saved.finished[other].at
  end)
  for index = math.max(1, #ids - LONGEST_HISTORY + 1), #ids do
    local record, terms = saved.finished[ids[index]], mud.catalogue("tasks", "terms " .. ids[index], 1)
    local times = record.times > 1 and " (" .. record.times .. " times)" or ""
    send(os.date("%Y-%m-%d  ", record.at), terms and terms.name or ids[index], "&D", times)
  end
  send("You have finished ", words.counted(#ids, "task"), ".")
end

--- In the order in which they claim an abbreviation.
local VERBS = { "list", "accept", "available", "abandon", "show", "finish", "talk", "reply", "history" }
local STAFF_VERBS = { inspect = true, grant = true, advance = true, reset = true, stats = true }

return function(text)
  local word, rest = text:match("^%s*(%S*)%s*(.*)$")
  word, rest = word:lower(), rest:match("^.*%S") or ""
  if saved.owed then require("task.rewards").pay() end
  if STAFF_VERBS[word] and mud.immortal() then return dofile("../lua/task/staff.lua")[word](rest) end
  for _, verb in ipairs(VERBS) do
    if verb:sub(1, #word) == word then
      verbs[verb](rest)
      return word == "" and send("Type 'task help' for the commands.")
    end
  end
  send(HELP)
  if mud.immortal() then send(STAFF_HELP) end
end
