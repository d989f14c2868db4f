local objective = require "objective"

-- Another plug-in may return forwards.Plugin_Handled or Plugin_Stop to withhold the bonus.
local earning = forwards.create("squad_bonus", nil, forwards.ET_Hook, "number", "number")

return function(amount, vnum, room)
  local target = objective.get()
  if not target or (target.mob ~= vnum and target.room ~= room) then return end
  if earning:fire(amount, vnum) ~= forwards.Plugin_Continue then return end
  send("&GYour squad's objective earns you ", amount, " more experience.&D")
  mud.gain_exp(amount)
end
