-- Checks the ways from stage to stage: each leads somewhere, and none loops.
local values = require "task.reader.values"

--- Adds the ways out of an objective or a choice. Returns whether it can also end without naming one.
local function add_ways(node, place, ways)
  local may_fall_through = node.choices == nil
  for index, choice in ipairs(node.choices or {}) do
    if not choice.back and add_ways(choice, place:at("choices"):at(index), ways) then may_fall_through = true end
  end
  if node.next then ways[#ways + 1] = { to = node.next, place = place:at("next") } end
  return may_fall_through and not node.next
end

local function ways_out(stage, place)
  local ways, falling = {}, 0
  for index, objective in ipairs(stage.objectives) do
    if add_ways(objective, place:at("objectives"):at(index), ways) then falling = falling + 1 end
  end
  if falling == #stage.objectives or (stage.any and falling > 0) then
    ways[#ways + 1] = { to = stage.next, place = place:at("next") }
  end
  return ways
end

--- `places` holds the place of each stage. Returns the ids of the stages in which the task can end.
return function(stages, places)
  local position, visits, can_end, endings = { ["end"] = 0 }, {}, {}, {}
  for index, stage in ipairs(stages) do
    position[stage.id] = index
  end

  local function visit(index)
    local stage = stages[index]
    visits[index] = "under way"
    for _, way in ipairs(ways_out(stage, places[index])) do
      local target = position[way.to]
      if not target then
        way.place:fault('there is no stage "' .. way.to .. '".' .. mud.did_you_mean(way.to, values.keys(position)))
      elseif target == 0 then
        if not can_end[index] then endings[#endings + 1] = stage.id end
        can_end[index] = true
      elseif visits[target] == "under way" then
        way.place:fault('leads back to "' .. way.to .. '", and stages may not form a loop')
      elseif not visits[target] then
        visit(target)
      end
    end
    visits[index] = "over"
    if stage.reward and not can_end[index] then
      places[index]:at("reward"):fault("would never be paid, since the task cannot end in this stage")
    end
  end

  visit(1)
  return endings
end
