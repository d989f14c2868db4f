-- Tasks as text.
local Goal = require "task.goal"
local definitions = require "task.definitions"
local words = require "task.words"

local STATUS = { active = "&C(current)", ready = "&G(ready to hand in)", failed = "&R(failed)" }
local display = {}

--- One objective goes on the task's own line, and several on a line each.
local function with_objectives(heading, lines, any)
  if #lines <= 1 then return heading .. (lines[1] and " - " .. lines[1] or "") end
  return heading .. "\n     " .. table.concat(lines, any and "\n  or " or "\n     ")
end

function display.run(run)
  local lines, left = {}, run:time_left()
  for index, goal in ipairs(run.goals) do
    lines[index] = words.clickable(goal:text()) .. "&D: " .. goal:tally()
  end
  local heading = "&Y" .. mud.link(run.name, words.order("show", run.id)) .. " " .. STATUS[run:status()] .. (left and " &Y" .. left .. " left" or "") .. "&D"
  return with_objectives(heading, lines, run.any) .. run:button()
end

function display.offer(task)
  local lines, stage = {}, task.stages[1]
  for index, objective in ipairs(stage.objectives) do
    local count = not objective.text and objective.count > 1 and " (" .. objective.count .. ")" or ""
    lines[index] = Goal.describe(objective) .. "&D" .. count
  end
  local heading = "&Y" .. mud.link(task.name, words.order("show", task.id)) .. (task.draft and " &P(draft)" or " &G(available)") .. "&D"
  return with_objectives(heading, lines, stage.any) .. mud.button("Accept", words.order("accept", task.id))
end

local function describe_reward(reward)
  local parts = {}
  parts[#parts + 1] = reward.exp and reward.exp .. " experience"
  parts[#parts + 1] = reward.gold and words.counted(reward.gold, "gold coin")
  for _, vnum in ipairs(reward.item or {}) do
    parts[#parts + 1] = words.object(vnum) .. "&D"
  end
  return table.concat(parts, ", ")
end

local function whereabouts(mob)
  local room = mud.mobinroom(mob) and mud.room() or mud.find_mob(mob)[1]
  return words.mob(mob) .. "&D" .. (room and " (" .. words.room(room) .. "&D)" or "")
end

local function describe_repeats(period)
  if period == true then return "at once" end
  return period == "daily" and "daily" or "after " .. words.duration(period * 60)
end

--- `run` is nil for a task that is only on offer.
function display.show(task, run)
  local stage = run and definitions.find(task.stages, run.record.stage) or task.stages[1]
  local receiver, reward = stage.receiver or task.receiver, stage.reward or task.reward
  send(run and display.run(run) or display.offer(task))
  if task.description then send(words.expand(task.description), "&D") end
  if stage.text then send(words.expand(stage.text), "&D") end
  if run and run.record.failed then send("&R", run.record.failed, "&D") end
  if task.giver and task.giver ~= receiver then send("&WGiven by:&D ", whereabouts(task.giver)) end
  if receiver then send("&WHand in to:&D ", whereabouts(receiver)) end
  if task.time_limit and not run then send("&WTime allowed:&D ", words.duration(task.time_limit * 60)) end
  if task.repeatable then send("&WRepeatable:&D ", describe_repeats(task.repeatable)) end
  if reward and next(reward) then send("&WReward:&D ", describe_reward(reward)) end
end

return display
