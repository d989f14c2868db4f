-- Taking, finishing and abandoning a task. `accept` and `finish` return nothing, or else why they refuse.
local definitions = require "task.definitions"
local hint = require "task.hints"
local rewards = require "task.rewards"
local runs = require "task.runs"
local saved = require "task.saved"
local words = require "task.words"

local MOST_TASKS = 20
--- Without a wait, taking and abandoning a task would be an endless source of its supplies.
local MINUTES_BARRED = 30
local HELPED_BELOW_LEVEL = 10

local lifecycle = {}

--- Listeners may pay for a finished task, so they hear nothing of a draft that is being tried.
local function announce(outcome, run)
  if run.trial then return end
  mud.try(mud.store_count, "task." .. outcome .. "." .. run.id)
  mud.emit("task." .. outcome, run.id)
end

--- The caller has seen to it that the task is open to the character. One that is `granted` is not asked.
function lifecycle.accept(id, granted)
  if #runs.all() >= MOST_TASKS then return "You have " .. MOST_TASKS .. " tasks. Finish or abandon one first." end
  local task, now = definitions.get(id), os.time()
  local deadline = task.time_limit and now + math.ceil(task.time_limit * 60)
  local run = runs.prepare(task, { accepted = now, deadline = deadline, objectives = {} })
  if not run then return "That task cannot be taken just now." end
  if not granted then
    local ran, verdict = run:call("accept")
    if not ran or verdict == false then return "You cannot take that task just now." end
  end
  if saved.current[id] then return end
  if saved.barred then saved.barred[id] = nil end

  send("&YTask accepted: ", task.name, "&D")
  if task.description then send(words.expand(task.description), "&D") end
  if deadline then send("&YYou have ", run:time_left(), ".&D") end
  rewards.promise { item = task.supplies }
  runs.add(run)
  rewards.pay()
  announce("accepted", run)
  if not saved.current[id] then return end
  hint("accepted", "'task list' shows how you are getting on, and 'task show' tells the whole story.")
  if mud.level() < HELPED_BELOW_LEVEL then hint("whereis", "'whereis' tells you the way to go, and 'run task' takes you.") end
end

--- How many of each object the receiver takes, or nil and why they cannot.
local function goods_due(run)
  local due = {}
  for _, goal in ipairs(run.goals) do
    local field = goal:is_done() and not goal.record.waived and goal.kind.takes
    local wanted = field and goal.objective.count or 0
    for _, vnum in ipairs(field and goal:vnums(field) or {}) do
      local taken = math.min(wanted, mud.possessvnum(vnum) - (due[vnum] or 0))
      due[vnum], wanted = (due[vnum] or 0) + taken, wanted - taken
    end
    if wanted > 0 then
      return nil, "You must have " .. words.object(goal.objective[field]) .. "&D in your hands, not in a bag."
    end
  end
  return due
end

--- Whether `complete` lets the task be handed in. One that fails, even by running away, is not asked twice.
local function completes(run)
  if run.record.completing then return true end
  run.record.completing = true
  local ran, verdict = run:call("complete")
  if not ran or verdict ~= false then return true end
  run.record.completing = nil
  return false
end

function lifecycle.finish(run)
  if run:expire() then return "You have failed that task. Abandon it to try again." end
  if not run.ready then return "You have not done all that it asks." end
  local due, refusal = goods_due(run)
  if not due then return refusal end
  if not completes(run) then return "You cannot hand that in just now." end
  -- The callback may have ended the task itself.
  if runs.get(run.id) ~= run then return end

  local task, before = definitions.get(run.id), saved.finished[run.id]
  local stage = definitions.find(task.stages, run.record.stage)
  saved.finished[run.id] = { times = before and before.times + 1 or 1, at = os.time(), ending = stage.id }
  if not run.trial then rewards.promise(stage.reward or task.reward or {}) end
  runs.remove(run)
  for vnum, count in pairs(run.trial and {} or due) do
    mud.destroy_item(vnum, count)
  end

  local thanks = stage.thanks or task.thanks
  if thanks and run.receiver then words.speak(run.receiver, thanks) end
  if thanks and not run.receiver then send(words.expand(thanks), "&D") end
  send("&YTask complete: ", task.name, "&D")
  if run.trial then send("&PA draft takes nothing and pays nothing.&D") end
  rewards.pay()
  hint("finished", "'task history' lists what you have done. Look for (!) on others who need help.")
  announce("finished", run)
  if not runs.all()[1] then mud.try(dofile("../lua/task/more-work.lua"), run.id) end
end

--- Takes back what was supplied. Returns whether all of it was to hand.
local function return_supplies(task)
  local whole = true
  for _, vnum in ipairs(task.supplies or {}) do
    if mud.object_name(vnum) and mud.destroy_item(vnum) == 0 then whole = false end
  end
  return whole
end

local function take_back(run)
  for _, goal in ipairs(run.goals) do
    if goal.kind.abandon then mud.try(goal.kind.abandon, goal) end
  end
  if return_supplies(definitions.get(run.id)) then return end
  saved.barred = saved.barred or {}
  saved.barred[run.id] = os.time() + MINUTES_BARRED * 60
  send("You did not bring back what you were given, so you must wait ", MINUTES_BARRED, " minutes to try again.")
end

function lifecycle.abandon(run)
  runs.remove(run)
  send("&YTask abandoned: ", run.name, "&D")
  if not run.trial then take_back(run) end
  run:call("abandon")
  announce("abandoned", run)
end

return lifecycle
