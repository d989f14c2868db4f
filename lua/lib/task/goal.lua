-- An objective that a character is working on. Kinds of objective are handed these.
local words = require "task.words"

local Goal = {}
Goal.__index = Goal

local kinds = {}

function Goal.kind_of(objective)
  local file = objective.kind_file
  kinds[file] = kinds[file] or dofile("../lua/" .. file)
  return kinds[file]
end

function Goal.describe(objective)
  if objective.text then return words.expand(objective.text) end
  local text = Goal.kind_of(objective).text
  return text and text(objective) or objective.id
end

function Goal.new(run, objective)
  local records = run.record.objectives
  local record = records[objective.id] or { done = 0 }
  records[objective.id] = record
  -- Only for those who read the state file.
  record.count = objective.count
  local goal = setmetatable({ run = run, objective = objective, record = record }, Goal)
  goal.kind = Goal.kind_of(objective)
  -- A state keeps its goals for as long as it lasts, so they hold no more than play needs.
  objective.attempt = nil
  return goal
end

function Goal:text()
  self.wording = self.wording or Goal.describe(self.objective)
  return self.wording
end

function Goal:is_done()
  return self.record.done >= self.objective.count
end

--- A field of the objective that holds a vnum or several, as a list.
function Goal:vnums(field)
  local value = self.objective[field]
  return type(value) == "table" and value or { value }
end

function Goal:has(field, vnum)
  for _, listed in ipairs(self:vnums(field)) do
    if listed == vnum then return true end
  end
  return false
end

function Goal:in_room()
  return not self.objective.room or self:has("room", mud.room())
end

--- How many the character has of the objects that a field lists, bags included.
function Goal:held(field)
  local total = 0
  for _, vnum in ipairs(self:vnums(field)) do
    total = total + mud.possessvnum(vnum, true)
  end
  return total
end

--- What is measured can fall again, so it is followed even when it is done.
function Goal:is_followed()
  return not self.record.waived and (self.kind.measure ~= nil or not self:is_done())
end

function Goal:open()
  if self.closed or not self:is_followed() then return end
  self.listeners = {}
  for hook, listener in pairs(self.kind.hooks or {}) do
    table.insert(self.listeners, mud.on(hook, function(...)
      listener(self, ...)
    end))
  end
  if self.kind.start then mud.try(self.kind.start, self) end
  self:remeasure()
end

function Goal:close()
  local listeners = self.listeners
  self.closed, self.listeners = true, nil
  if not listeners then return end
  for _, listener in ipairs(listeners) do
    listener:cancel()
  end
  if self.kind.stop then mud.try(self.kind.stop, self) end
end

function Goal:remeasure()
  if self.listeners and self.kind.measure then self:set(self.kind.measure(self)) end
end

function Goal:set(done)
  local objective, record = self.objective, self.record
  done = math.max(0, math.min(done, objective.count))
  if self.closed or done == math.min(record.done, objective.count) or self.run:expire() then return end
  record.done = done
  self.run:say(self:text() .. " - " .. self:tally())
  if not self:is_followed() then self:close() end
  if self:is_done() and not record.reached then
    record.reached = true
    if objective.done then send(words.expand(objective.done), "&D") end
    if objective.complete then self.run:call_objective(objective.id) end
  end
  self.run:settle()
end

function Goal:add(amount)
  self:set(self.record.done + amount)
end

function Goal:fail(why)
  if not self.closed then self.run:fail(why) end
end

function Goal:tally()
  local count = self.objective.count
  if count == 1 then return self:is_done() and "done" or "not yet" end
  return math.min(self.record.done, count) .. " of " .. count
end

function Goal:way_out()
  return self.kind.way_out and self.kind.way_out(self) or self.objective.next
end

return Goal
