-- `task talk` and `task reply`. Only the last choice of a dialogue is saved, so one that is broken off starts again.
local words = require "task.words"

local dialogue = {}

--- The question that awaits an answer: { goal, choices }.
local pending
--- Counts the questions. A click carries the count, so that an old choice cannot answer a new question.
local asked = os.time() * 1000

local function speaker_of(goal)
  if not (goal.listeners and goal.objective.talk) then return nil end
  for _, vnum in ipairs(goal.objective.talk) do
    if mud.mobinroom(vnum) then return vnum end
  end
end

--- The goal of a run that can be talked about in this room.
function dialogue.topic(run)
  for _, goal in ipairs(run.goals) do
    if speaker_of(goal) then return goal end
  end
end

local function go_on(goal, says, choices)
  if says then words.speak(speaker_of(goal), says) end
  pending = choices and { goal = goal, choices = choices }
  if not choices then return goal:set(1) end
  asked = asked + 1
  for number, choice in ipairs(choices) do
    send("  &W", number, ".&D ", mud.link(words.expand(choice.text), "task reply " .. number .. "#" .. asked), "&D")
  end
  send("Answer with 'task reply NUMBER'.")
end

function dialogue.begin(goal)
  go_on(goal, goal.objective.says, goal.objective.choices)
end

function dialogue.reply(text)
  if not (pending and speaker_of(pending.goal)) then return send("Nobody here awaits your answer. Try 'task talk'.") end
  local goal, choices = pending.goal, pending.choices
  local number, question = text:match("^(%d+)#(%d+)$")
  if question and tonumber(question) ~= asked then return send("The talk has moved on since then.") end
  local choice = choices[tonumber(number or text)]
  if not choice then return send("Answer with a number from 1 to ", #choices, ".") end
  send("&CYou say '", words.expand(choice.text), "&C'&D")
  local following = choice.back and choices or choice.choices
  if not following then goal.record.choice = choice.id end
  go_on(goal, choice.says, following)
end

return dialogue
