-- The task commands of immortals.
local definitions = require "task.definitions"

local staff = {}

local function request(name, ...)
  local who = not tonumber(name) and mud.character(name)
  local is_above = who and who.trust > me.trust
  local is_unseen = is_above and mud.character_info(who).pc.wizinvis > me.trust
  if not who or is_unseen then return send("No player of that name is in the game.") end
  if is_above then return send(who.name, " is above you.") end
  send(mud.signal(who, "task.request", ...)[1] or who.name .. " is playing without tasks.")
end

--- An id as it is written, from one typed in any case.
local function known_id(typed)
  local ids = definitions.ids()
  for _, id in ipairs(ids) do
    if id:lower() == typed:lower() then return id end
  end
  return nil, 'There is no task "' .. typed .. '".' .. mud.did_you_mean(typed, ids)
end

function staff.inspect(text)
  if text == "" then return send("Usage: task inspect WHO") end
  request(text, "inspect")
end

for _, verb in ipairs { "grant", "advance", "reset" } do
  staff[verb] = function(text)
    local name, typed = text:match("^(%S+)%s+(.+)$")
    if not name then return send("Usage: task ", verb, " WHO ID") end
    local id, complaint = known_id(definitions.current_id(typed))
    -- The record of a task that no longer exists can still be reset.
    if not id and verb ~= "reset" then return send(complaint) end
    request(name, verb, id or typed)
  end
end

local ROW = "%-30s %9s %9s %9s"
local MOST_ROWS = 200

local function count(outcome, id)
  local total = 0
  for _, each in ipairs { id, table.unpack(definitions.former_ids(id)) } do
    total = total + (mud.store_get("task." .. outcome .. "." .. each) or 0)
  end
  return total
end

function staff.stats(text)
  local shown, wanted = 0, text:lower()
  fsend("&W" .. ROW .. "&D", "Task", "Accepted", "Finished", "Abandoned")
  for _, id in ipairs(definitions.ids()) do
    if id:lower():find(wanted, 1, true) then
      shown = shown + 1
      if shown <= MOST_ROWS then fsend(ROW, id, count("accepted", id), count("finished", id), count("abandoned", id)) end
    end
  end
  if shown > MOST_ROWS then send("And ", shown - MOST_ROWS, " more. Give part of an id to see those.") end
end

return staff
