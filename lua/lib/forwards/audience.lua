-- The functions of one forward. Each is a listener of `mud.on`, so it belongs to whoever added it and goes when they do.
local Audience = {}
Audience.__index = Audience

local by_name = {}
local made = 0

--- `luastat` shows the event's name, so that is the forward's as far as it can be.
function Audience.new(name)
  made = made + 1
  local event = ("%s:%d"):format((name or "forward"):gsub("[^%w_]", "_"):sub(1, 40), made)
  return setmetatable({ event = event, members = {} }, Audience)
end

function Audience.named(name)
  by_name[name] = by_name[name] or Audience.new(name)
  return by_name[name]
end

--- Those that have been neither removed nor unloaded.
function Audience:present()
  local present = {}
  for _, member in ipairs(self.members) do
    if member.registration.active then present[#present + 1] = member end
  end
  self.members = present
  return present
end

function Audience:add(fn)
  local registration = mud.on(self.event, function(firing)
    if not firing.stopped then firing.take(fn(table.unpack(firing.arguments, 1, firing.arguments.n))) end
  end)
  table.insert(self:present(), { fn = fn, registration = registration })
  return registration
end

function Audience:remove(fn)
  for _, member in ipairs(self:present()) do
    if member.fn == fn then
      member.registration:cancel()
      return true
    end
  end
  return false
end

return Audience
