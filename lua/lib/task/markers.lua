-- Marks the mobs who have something for the character, and says so at the end of the look.
local offers = require "task.offers"
local saved = require "task.saved"

local NEWS = {
  finish = { mark = "&Y(?) ", text = " is waiting to hear from you.", hint = "Type 'task finish' to hand a task in." },
  talk = { mark = "&Y(?) ", text = " has something to say to you.", hint = "Type 'task talk' to listen." },
  offer = { mark = "&Y(!) ", text = " has a task for you.", hint = "Type 'task list' to see what is on offer." },
}

local noticed, listener = {}, nil

local function announce()
  local words, list, told = require "task.words", noticed, {}
  listener:cancel()
  noticed, listener = {}, nil
  for _, news in ipairs(list) do
    if not told[news.vnum] and mud.mobinroom(news.vnum) then
      told[news.vnum] = true
      send("&Y", words.capital(words.mob(news.vnum)), "&Y", NEWS[news.kind].text, "&D")
      require "task.hints"(news.kind, NEWS[news.kind].hint)
    end
  end
end

return function(vnum)
  local kind = next(saved.current) and require("task.runs").business_with(vnum) or offers.has_any(vnum) and "offer"
  if not kind then return nil end
  noticed[#noticed + 1] = { vnum = vnum, kind = kind }
  listener = listener or mud.on("looking", announce)
  return NEWS[kind].mark
end
