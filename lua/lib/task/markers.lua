-- Marks the mobs who have something for the character, and says so at the end of the look.
local hint = require "task.hints"
local offers = require "task.offers"
local saved = require "task.saved"
local words = require "task.words"

local BUTTONS = { finish = { "Hand in", "task finish" }, talk = { "Talk", "task talk" }, offer = { "See tasks", "task list" } }
local NEWS = {
  finish = { mark = "&Y(?) ", text = " is waiting to hear from you.", hint = "Type 'task finish' to hand a task in." },
  talk = { mark = "&Y(?) ", text = " has something to say to you.", hint = "Type 'task talk' to listen." },
  offer = { mark = "&Y(!) ", text = " has a task for you.", hint = "Type 'task list' to see what is on offer." },
}

--- For the look in progress: each mob's news, or false, by vnum, and the vnums that have news, in order.
local kinds, noticed

local function end_look()
  local news_of, vnums = kinds, noticed
  kinds, noticed = nil, nil
  if not vnums then return end
  for index = 1, #vnums do
    local vnum = vnums[index]
    local kind = news_of[vnum]
    if mud.mobinroom(vnum) then
      send("&Y", words.capital(mud.mob_name(vnum)), "&Y", NEWS[kind].text, "&D", mud.button(table.unpack(BUTTONS[kind])))
      hint(kind, NEWS[kind].hint)
    end
  end
end

return function(vnum)
  if not vnum then return end_look() end
  kinds = kinds or {}
  local kind = kinds[vnum]
  if kind == nil then
    kind = next(saved.current) and require("task.runs").business_with(vnum) or offers.has_any(vnum) and "offer"
    kinds[vnum] = kind
    if kind then
      noticed = noticed or {}
      noticed[#noticed + 1] = vnum
    end
  end
  return kind and NEWS[kind].mark or nil
end
