-- What is earned goes on a saved list, and each thing leaves it as it is paid. A hook that one payment sets off
-- may fail or run away, and the rest is still paid, once.
local saved = require "task.saved"
local words = require "task.words"

local rewards = {}

local function hand_over(debt)
  if debt.exp then
    send("&GYou gain ", debt.exp, " experience.&D")
    mud.gain_exp(debt.exp)
  elseif debt.gold then
    send("&GYou receive ", words.counted(debt.gold, "gold coin"), ".&D")
    mud.gain_gold(debt.gold)
  else
    send("&GYou receive ", words.object(debt.item), "&G.&D")
    mud.oinvoke(debt.item)
  end
end

--- An object that no area has stays owed until one does.
local function take_next_debt()
  for index, debt in ipairs(saved.owed or {}) do
    if not debt.item or mud.object_name(debt.item) then return table.remove(saved.owed, index) end
  end
end

function rewards.pay()
  for debt in take_next_debt do
    mud.try(hand_over, debt)
  end
  if saved.owed and not saved.owed[1] then saved.owed = nil end
end

function rewards.promise(reward)
  local owed = saved.owed or {}
  saved.owed = owed
  if reward.exp then owed[#owed + 1] = { exp = reward.exp } end
  if reward.gold then owed[#owed + 1] = { gold = reward.gold } end
  for _, vnum in ipairs(reward.item or {}) do
    owed[#owed + 1] = { item = vnum }
  end
end

return rewards
