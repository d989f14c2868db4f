-- One mob's way through its machine.
local Run = {}
Run.__index = Run

function Run.new(machine, mob)
  return setmetatable({ machine = machine, mob = mob, memory = {}, timers = {} }, Run)
end

--- As a coroutine of its own, so that it may wait or fail without holding up the machine.
function Run:perform(action, ...)
  if action and self.mob.exists then mud.spawn(action, self.mob, ...) end
end

function Run:stop_timers()
  for _, timer in pairs(self.timers) do
    timer:cancel()
  end
  self.timers = {}
end

function Run:go(name, action, ...)
  local left, state = self.state, self.machine.states[name]
  local visit = {}
  self:stop_timers()
  self.state, self.visit = state, visit
  for _, transition in ipairs(state.transitions) do
    self.timers[transition] = transition.after and mud.after(transition.after, function()
      if not self.mob:is("charm") then self:advance() end
    end)
  end
  self:perform(left and left.exit)
  self:perform(action, ...)
  -- Either of those may have sent the mob on to another state.
  if self.visit == visit then self:perform(state.enter) end
end

local function holds(transition, ...)
  local result = transition.condition(...)
  if type(result) == "boolean" then return result end
  error(("%s: the condition gave %s, not true or false"):format(transition.name, tostring(result)), 0)
end

function Run:is_open(transition, trigger, ...)
  if transition.on and transition.on ~= trigger then return false end
  if transition.after and self.timers[transition].active then return false end
  if not transition.condition then return true end
  local ran, result = mud.try(holds, transition, self.memory, self.mob, ...)
  return ran and result
end

--- Takes the first transition that is open.
function Run:advance(trigger, ...)
  local visit = self.visit
  for _, transition in ipairs(self.state.transitions) do
    if self.visit ~= visit or not self.mob.exists then return end
    if self:is_open(transition, trigger, ...) then return self:go(transition.to, transition.action, ...) end
  end
end

function Run:act(trigger, ...)
  local action = self.state.on[trigger] or self.machine.on[trigger]
  if not action then return end
  local verdict = action(self.mob, ...)
  -- True or false ends the trigger, before the turn of the function that would advance.
  if type(verdict) == "boolean" then self:advance(trigger, ...) end
  return verdict
end

return Run
