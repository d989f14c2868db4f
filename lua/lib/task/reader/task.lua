-- Turns what a task file returns into a definition: plain data of one shape, described in docs/tasks.md.
local Place = require "task.reader.place"
local check_routes = require "task.reader.routes"
local read_objective = require "task.reader.objective"
local schema = require "task.reader.schema"
local values = require "task.reader.values"

local function read_requirement(value, place)
  if not values.text(value, place) then return end
  local task, ending = value:match("^(.*):(.*)$")
  place:refers("task", value)
  return { task = task or value, ending = ending }
end

local types = {
  former_tasks = values.one_or_more(values.text),
  names = values.one_or_more(values.text),
  made_objects = values.one_or_more(values.made_object),
  objectives = values.list_of(read_objective),
}
types.reward = values.table_of(schema.reward, types)
types.audience = values.table_of(schema.audience, types)
types.stages = values.list_of(values.table_of(schema.stage, types))

function types.requirements(value, place)
  if type(value) == "table" then return values.list_of(read_requirement)(value, place) end
  return { read_requirement(value, place) }
end

function types.repeatable(value, place)
  if type(value) == "number" then return values.minutes(value, place) end
  if type(value) == "boolean" or value == "daily" then return value or nil end
  return place:fault('should be true, "daily" or a number of minutes')
end

function types.draft(value, place)
  if type(value) == "boolean" then return value and {} or nil end
  return values.one_or_more(values.text)(value, place)
end

local read_task = values.table_of(schema.task, types)

--- Gives the task its stages in full, and returns the place of each.
local function settle_stages(task, root)
  local staged = task.stages and task.stages[1]
  if not staged then task.stages = { { id = "main", objectives = task.objectives } } end
  task.objectives = nil

  local places, stage_ids, objective_ids = {}, {}, {}
  for index, stage in ipairs(task.stages) do
    local place, below = staged and root:at("stages"):at(index) or root, task.stages[index + 1]
    places[index] = place
    stage.objectives = stage.objectives or {}
    stage.next = stage.next or below and below.id or "end"
    if stage.id == "end" then place:at("id"):fault('"end" means the end of the task, so no stage can have that id') end
    values.claim_id(stage, place, stage_ids)
    for number, objective in ipairs(stage.objectives) do
      values.claim_id(objective, place:at("objectives"):at(number), objective_ids)
    end
  end
  for index, stage in ipairs(task.stages) do
    values.claim_former_ids(stage, places[index], stage_ids)
    for number, objective in ipairs(stage.objectives) do
      values.claim_former_ids(objective, places[index]:at("objectives"):at(number), objective_ids)
    end
  end
  return places
end

local function check_whole(task, root)
  if task.objectives and task.stages then root:at("stages"):fault("a task has objectives or stages, not both") end
  if (task.min_level or 1) > (task.max_level or math.huge) then root:at("max_level"):fault("is below min_level") end
  local level = task.meant_for and task.meant_for.level
  if level and (level < (task.min_level or 1) or level > (task.max_level or level)) then
    root:at("meant_for"):at("level"):fault("is not between min_level and max_level")
  end
  if task.automatic and task.repeatable == true then
    root:at("repeatable"):fault('an automatic task would start again at once. Use "daily" or a number of minutes')
  end
end

--- A former id takes over players' records, and a kind of objective runs as the operator's on what it is given.
local function check_guest(task, guest, root, places)
  local prefix = guest.area .. "/"
  for _, former in ipairs(task.formerly or {}) do
    if former:sub(1, #prefix) ~= prefix then
      root:at("formerly"):fault('can name only a task of this area, such as "' .. prefix .. 'old"')
    end
  end
  for index, stage in ipairs(guest.trial and task.stages or {}) do
    for number, objective in ipairs(stage.objectives) do
      if not mud.is_built_in(objective.kind_file) then
        places[index]:at("objectives"):at(number):fault(
          'the kind "' .. objective.kind .. '" is not built in, so this task can be walked, but not tried before its release'
        )
      end
    end
  end
end

--- Returns the definition, and a report of `faults` and `references`. With any fault, the definition is of no use.
return function(value, file, guest)
  local root, id = Place.root(), file:match("^tasks/(.*)%.lua$")
  root.report.task_id = id
  if type(value) ~= "table" then return root:fault("a task file should return a table"), root.report end
  if id:find("^%d+$") then root:fault("the file's name needs a letter, since players pick tasks by number") end
  local task = read_task(value, root)
  if root.report.faults[1] then return nil, root.report end

  check_whole(task, root)
  values.claim_former_ids(task, root, { [id] = true })
  local places = settle_stages(task, root)
  task.endings = check_routes(task.stages, places)
  task.id, task.file = id, file
  if guest then
    check_guest(task, guest, root, places)
    task.area, task.file, task.trial, task.draft = guest.area, guest.file, guest.trial, guest.trial and {} or task.draft
  end
  task.receiver = task.receiver or task.giver
  task.requires = task.requires or {}
  task.scripted = root.report.scripted
  return task, root.report
end
