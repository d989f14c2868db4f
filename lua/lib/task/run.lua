-- One character's way through one task: its stage, its goals and its time limit.
local Goal = require "task.goal"
local definitions = require "task.definitions"
local words = require "task.words"

local Run = {}
Run.__index = Run

--- `record` is the saved part. `on_change` is called with the run whenever what the log shows may have changed.
function Run.new(task, record, on_change)
  local run = { id = task.id, name = task.name, record = record, on_change = on_change, goals = {} }
  run.area, run.trial = task.area, task.trial
  -- Loaded now, so that the file can be edited, or broken, while the task is under way.
  run.script = task.scripted and not task.area and definitions.script(task.file)
  return setmetatable(run, Run)
end

function Run:say(text)
  send("&Y", self.name, "&Y: &W", text, "&D")
end

function Run:status()
  return self.record.failed and "failed" or self.ready and "ready" or "active"
end

--- Calls one of the task's functions, if it has it. Returns whether that went well, and its result.
function Run:call(name)
  if self.area and definitions.get(self.id)[name] then return mud.call_task(self.id, name) end
  local callback = self.script and self.script[name]
  if not callback then return true end
  return mud.try(callback, definitions.get(self.id))
end

function Run:call_objective(id)
  if self.area then return mud.call_task(self.id, "complete", id) end
  local objective = self.script and definitions.objective(self.script, id)
  if objective and objective.complete then mud.try(objective.complete, definitions.get(self.id)) end
end

function Run:close_goals()
  for _, goal in ipairs(self.goals) do
    goal:close()
  end
end

function Run:close()
  self.closed = true
  self:close_goals()
  if self.reminder then self.reminder:cancel() end
end

--- If the stage is gone, it starts from the first. Stages whose objectives are on record as done pass at once.
function Run:enter(stage_id, is_new)
  local task = definitions.get(self.id)
  local stage = definitions.find(task.stages, stage_id) or task.stages[1]
  self:close_goals()
  local goals = {}
  for index, objective in ipairs(stage.objectives) do
    goals[index] = Goal.new(self, objective)
  end
  self.record.stage, self.goals, self.ready = stage.id, goals, nil
  self.any, self.next, self.receiver = stage.any, stage.next, stage.receiver or task.receiver
  if self.record.failed then return self:on_change() end

  if is_new then self:introduce(stage) end
  for _, goal in ipairs(goals) do
    goal:open()
  end
  self:settle(not is_new)
end

function Run:introduce(stage)
  if stage.text then send(words.expand(stage.text), "&D") end
  for index, goal in ipairs(self.goals) do
    local count = goal.objective.count > 1 and " - " .. goal:tally() or ""
    send(self.any and index > 1 and "  or " or "  * ", words.clickable(goal:text()), "&D", count)
  end
end

--- The id of the stage that follows, or "end". Nil while this one is not complete.
function Run:way_out()
  local chosen, done = nil, 0
  for _, goal in ipairs(self.goals) do
    if goal:is_done() then chosen, done = chosen or goal:way_out(), done + 1 end
  end
  if done == #self.goals or (self.any and done > 0) then return chosen or self.next end
end

function Run:settle(quietly)
  if self.closed then return end
  local way = self:way_out()
  if way and way ~= "end" then return self:enter(way, true) end
  local was_ready = self.ready
  self.ready = way ~= nil or nil
  if self.ready and not was_ready then
    if not self.receiver and not require("task.lifecycle").finish(self) then return end
    if self.receiver and not quietly then self:announce_ready() end
  end
  self:on_change()
end

--- What a browser can click to get on with the task, if anything.
function Run:button()
  if self:status() ~= "ready" then return "" end
  if self.receiver and not mud.mobinroom(self.receiver) then return mud.button("Go there", "run " .. self.id) end
  return mud.button("Hand in", words.order("finish", self.id))
end

function Run:announce_ready()
  self:say("ready to hand in to " .. words.mob(self.receiver) .. "&W." .. self:button())
  require "task.hints"("ready", "Go to them and type 'task finish'.")
end

--- Brings up to date what can change with no hook to say so.
function Run:refresh()
  if self:expire() then return end
  for _, goal in ipairs(self.goals) do
    goal:remeasure()
  end
end

function Run:fail(why)
  self.record.failed = why
  self:close()
  self:say("&Rfailed. " .. why .. " Abandon the task to try again.")
  self:on_change()
end

--- Fails the task if its time is up. Returns whether it has failed, for that or any other reason.
function Run:expire()
  local record = self.record
  if record.deadline and not record.failed and os.time() >= record.deadline then self:fail("Time has run out.") end
  return record.failed ~= nil
end

function Run:time_left()
  return self.record.deadline and not self.record.failed and words.duration(self.record.deadline - os.time())
end

function Run:open(is_new)
  if not self:expire() and self.record.deadline then
    self.reminder = mud.on("char_update", function()
      if not self:expire() then self:say(self:time_left() .. " left.") end
    end)
  end
  self:enter(self.record.stage, is_new)
end

function Run:progress()
  local objectives = {}
  for index, goal in ipairs(self.goals) do
    local objective = goal.objective
    local done = math.min(goal.record.done, objective.count)
    objectives[index] = { id = objective.id, text = goal:text(), done = done, count = objective.count }
  end
  return { id = self.id, name = self.name, status = self:status(), stage = self.record.stage, objectives = objectives }
end

return Run
