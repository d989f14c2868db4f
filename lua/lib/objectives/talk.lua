-- The dialogue itself is played by task/dialogue.lua.
local function answers_to(choice, id)
  for _, former in ipairs(choice.formerly or {}) do
    if former == id then return true end
  end
  return choice.id == id
end

local function find_choice(choices, id)
  for _, choice in ipairs(choices or {}) do
    local found = answers_to(choice, id) and choice or find_choice(choice.choices, id)
    if found then return found end
  end
end

--- Gives each choice that ends the dialogue the steps that lead to it, and returns those of the first.
local function add_attempts(node, steps)
  if not node.choices then
    node.attempt = steps
    return steps
  end
  local first
  for number, choice in ipairs(node.choices) do
    local longer = { table.unpack(steps) }
    longer[#longer + 1] = { type = "task reply " .. number }
    local attempt = not choice.back and add_attempts(choice, longer)
    first = first or attempt
  end
  return first
end

return {
  fields = {
    talk = "mobs",
    says = "text",
    choices = function(value, place)
      return require "task.reader.choices"(value, place)
    end,
  },
  required = { "says" },
  check = function(objective)
    return objective.count > 1 and "a dialogue takes place once, so it can have no count"
  end,
  text = function(objective)
    return "talk to " .. require("task.words").mob(objective.talk)
  end,
  way_out = function(goal)
    local choice = find_choice(goal.objective.choices, goal.record.choice)
    return choice and choice.next
  end,
  attempt = function(objective, task_id)
    return add_attempts(objective, { { find = objective.talk }, { type = "task talk " .. task_id } })
  end,
}
