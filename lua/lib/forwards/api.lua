-- What the global `forwards` stands for; see docs/plugins.md.
local Audience = require "forwards.audience"

local forwards = {
  ET_Ignore = "ignore",
  ET_Event = "event",
  ET_LowEvent = "low event",
  ET_Hook = "hook",
  Plugin_Continue = 0,
  Plugin_Handled = 1,
  Plugin_Stop = 2,
}

--- The forward need not exist yet, so plug-ins may load in any order.
function forwards.register(name, fn)
  if type(name) ~= "string" or name == "" then error("forwards.register needs the name of a forward", 2) end
  if type(fn) ~= "function" then error("forwards.register needs a function, not a " .. type(fn), 2) end
  return Audience.named(name):add(fn)
end

function forwards.create(...)
  return require("forwards.forward")(...)
end

return forwards
