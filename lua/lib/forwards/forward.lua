-- Makes a forward: an event with typed arguments, whose results are combined into one.
local Audience = require "forwards.audience"
local forwards = require "forwards.api"

local TYPES = {
  ["nil"] = true, boolean = true, number = true, string = true,
  table = true, ["function"] = true, thread = true, userdata = true,
}

local COMBINE = {
  [forwards.ET_Ignore] = false,
  [forwards.ET_Event] = math.max,
  [forwards.ET_LowEvent] = math.min,
  [forwards.ET_Hook] = math.max,
}

local Forward = {}
Forward.__index = Forward

function Forward:__len()
  return #self.audience:present()
end

function Forward:add_function(fn)
  if type(fn) ~= "function" then error("add_function needs a function, not a " .. type(fn), 2) end
  if self.private and mud.plugin() ~= self.owner then error("only its owner can add to " .. self.title, 2) end
  return self.audience:add(fn)
end

function Forward:remove_function(fn)
  return self.audience:remove(fn)
end

local function check_arguments(forward, arguments)
  if arguments.n > #forward.types then
    error(("too many arguments to %s (%d expected, got %d)"):format(forward.title, #forward.types, arguments.n), 3)
  end
  for index, expected in ipairs(forward.types) do
    local got = type(arguments[index])
    if got ~= expected then
      error(("bad argument #%d to %s (%s expected, got %s)"):format(index, forward.title, expected, got), 3)
    end
  end
end

function Forward:fire(...)
  local firing = { arguments = table.pack(...) }
  check_arguments(self, firing.arguments)
  local combine, outcome = COMBINE[self.kind], nil

  function firing.take(result)
    if self.processor then result = mud.emit(self.processing, result)[1] end
    if not combine or result == nil then return end
    if type(result) ~= "number" then
      error(("a function of %s returned a %s, not a number"):format(self.title, type(result)), 0)
    end
    outcome = combine(outcome or result, result)
    firing.stopped = self.kind == forwards.ET_Hook and result >= forwards.Plugin_Stop
  end

  mud.emit(self.audience.event, firing)
  return combine and (outcome or forwards.Plugin_Continue) or nil
end

local function fault_in(name, processor, kind, types)
  if type(name) ~= "string" then return 'its name must be a string, or "" for a private one' end
  if processor ~= nil and type(processor) ~= "function" then return "its processor must be a function or nil" end
  if COMBINE[kind] == nil then return "its kind must be forwards.ET_Ignore, ET_Event, ET_LowEvent or ET_Hook" end
  for index = 1, types.n do
    if not TYPES[types[index]] then return ("'%s' is not the name of a Lua type"):format(tostring(types[index])) end
  end
end

return function(name, processor, kind, ...)
  local types = table.pack(...)
  local fault = fault_in(name, processor, kind, types)
  if fault then error("cannot create the forward: " .. fault, 2) end
  local private = name == ""
  local audience = private and Audience.new() or Audience.named(name)
  if audience.claim and audience.claim.active then error("the forward '" .. name .. "' exists already", 2) end

  -- As a listener, the processor is charged to the forward's owner, and the name is free again once that is unloaded.
  local processing = audience.event .. ".result"
  if processor or not private then audience.claim = mud.on(processing, processor or function() end) end

  return setmetatable({
    title = private and "a private forward" or "the forward '" .. name .. "'",
    owner = mud.plugin(),
    private = private,
    kind = kind,
    types = types,
    audience = audience,
    processor = processor,
    processing = processing,
  }, Forward)
end
