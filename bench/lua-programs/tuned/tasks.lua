-- Works as the task library does, which itself cannot run without the game: listeners, goals, messages and a log.
local listeners, sent = {}, 0

local function send(...)
  sent = sent + #table.concat({ ... })
end

local function on(hook, callback)
  local list, listener = listeners[hook] or {}, { callback = callback }
  listeners[hook] = list
  table.insert(list, listener)
  function listener.cancel()
    for index, other in ipairs(list) do
      if other == listener then return table.remove(list, index) end
    end
  end
  return listener
end

local function fire(hook, ...)
  for _, listener in ipairs({ table.unpack(listeners[hook] or {}) }) do assert(pcall(listener.callback, ...)) end
end

local function counter(field)
  return function(goal, vnum)
    if goal:has(field, vnum) then goal:set(goal.record.done + 1) end
  end
end
local kinds = { kill = { killed_mob = counter "kill" }, visit = { entered_room = counter "visit" } }

local Goal, Run = {}, {}
Goal.__index, Run.__index = Goal, Run

function Goal:has(field, vnum)
  local value = self.objective[field]
  for _, listed in ipairs(type(value) == "table" and value or { value }) do
    if listed == vnum then return true end
  end
  return false
end

function Goal:text()
  self.wording = self.wording or self.objective.text:gsub("{(%w+)}", self.objective)
  return self.wording
end

function Goal:is_done() return self.record.done >= self.objective.count end

function Goal:open()
  self.listeners = {}
  for hook, listener in pairs(kinds[self.objective.kind]) do
    table.insert(self.listeners, on(hook, function(...) listener(self, ...) end))
  end
end

function Goal:set(done)
  self.record.done = math.max(0, math.min(done, self.objective.count))
  send("&Y", self.run.name, ": &W", self:text() .. " - " .. ("%d of %d"):format(done, self.objective.count), "&D")
  if self:is_done() then
    for _, listener in ipairs(self.listeners) do listener.cancel() end
    self.listeners = nil
  end
  self.run:settle()
end

function Run.new(task)
  local run = setmetatable({ id = task.id, name = task.name, record = { objectives = {} }, goals = {} }, Run)
  for index, objective in ipairs(task.objectives) do
    local record = { done = 0, count = objective.count }
    run.record.objectives[objective.id] = record
    run.goals[index] = setmetatable({ run = run, objective = objective, record = record }, Goal)
    run.goals[index]:open()
  end
  return run
end

function Run:settle()
  local objectives, done = {}, 0
  for index, goal in ipairs(self.goals) do
    objectives[index] = { id = goal.objective.id, text = goal:text(), done = goal.record.done }
    if goal:is_done() then done = done + 1 end
  end
  self.ready = done == #self.goals or nil
  self.log = { id = self.id, status = self.ready and "ready" or "active", objectives = objectives }
end

local tasks, finished = {}, {}
for n = 1, 3 do
  tasks[n] = { id = "errand" .. n, name = "Errand " .. n, objectives = {
    { id = "slay", kind = "kill", kill = { 100 + n, 200 }, count = 3, text = "kill {count} naga" },
    { id = "go", kind = "visit", visit = 300 + n, count = 1, text = "find room {visit}" },
  } }
end

for _ = 1, 500 do
  local runs = {}
  for index, task in ipairs(tasks) do runs[index] = Run.new(task) end
  for room = 295, 305 do fire("entered_room", room) end
  for _, mob in ipairs { 7, 101, 8, 200, 102, 9, 200, 103 } do fire("killed_mob", mob) end
  for _, run in ipairs(runs) do
    local verb, name = ("finish " .. run.name):lower():match("^(%S+)%s*(.*)$")
    if run.ready and verb == "finish" and run.name:lower():find(name, 1, true) then
      finished[run.id] = (finished[run.id] or 0) + 1
    end
  end
end
return sent .. " " .. finished.errand3
