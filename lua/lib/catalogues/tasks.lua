-- Reads each task file once for the whole game, and says under which keys to file it.

-- Task files may require the library for their callbacks, which never run here.
package.loaded.task = {}

--- What it takes to tell whether a task is open to a player, without its whole definition.
local function terms_of(task)
  return {
    id = task.id,
    name = task.name,
    giver = task.giver,
    file = task.available and task.file,
    min_level = task.min_level,
    max_level = task.max_level,
    requires = task.requires[1] and task.requires,
    repeatable = task.repeatable,
    draft = task.draft,
    area = task.area,
    trial = task.trial,
    automatic = task.area and task.automatic,
  }
end

--- A set of vnums for each kind of record.
local function vnums_in(references)
  local vnums = { mob = {}, object = {}, room = {} }
  for _, reference in ipairs(references) do
    if vnums[reference.kind] then vnums[reference.kind][reference.target] = true end
  end
  return vnums
end

--- The mobs who may have something to say about a task, and so may need a mark.
local function speakers_in(task)
  local speakers = {}
  local function add(vnums)
    for _, vnum in ipairs(type(vnums) == "table" and vnums or { vnums }) do
      if type(vnum) == "number" then speakers[vnum] = true end
    end
  end
  add(task.giver)
  for _, stage in ipairs(task.stages) do
    add(stage.receiver or task.receiver)
    for _, objective in ipairs(stage.objectives) do
      add(objective.talk)
    end
  end
  return speakers
end

--- The present id of each stage and objective by its former ones, or nil if the task has no former id of any kind.
local function renames_in(task)
  local renames = { id = task.id, formerly = task.formerly, stages = {}, objectives = {} }
  local function note(ids, part)
    for _, former in ipairs(part.formerly or {}) do
      ids[former] = part.id
    end
  end
  for _, stage in ipairs(task.stages) do
    note(renames.stages, stage)
    for _, objective in ipairs(stage.objectives) do
      note(renames.objectives, objective)
    end
  end
  return (task.formerly or next(renames.stages) or next(renames.objectives)) and renames or nil
end

local function run(file)
  local chunk, message = loadfile("../lua/" .. file, "t", setmetatable({}, { __index = _G }))
  if not chunk then error(message, 0) end
  return chunk()
end

--- An area's file is never run here. It comes as `guest`: { value, area, file, trial }.
local function index(file, guest)
  -- Required here, so that a game with no tasks never compiles it.
  local task, report = require("task.reader.task")((guest or { value = run(file) }).value, file, guest)
  if report.faults[1] then return nil, report.faults end

  local entries = {
    ids = task.id,
    ["task " .. task.id] = task,
    ["terms " .. task.id] = terms_of(task),
    ["vnums " .. task.id] = vnums_in(report.references),
    references = { file = task.file, list = report.references },
  }
  if task.giver then entries["giver " .. task.giver] = terms_of(task) end
  for vnum in pairs(speakers_in(task)) do
    entries["speaker " .. vnum] = true
  end
  if task.automatic then entries.automatic = terms_of(task) end
  local renames = renames_in(task)
  entries["renames " .. task.id] = renames
  entries.renamed = renames and true
  for _, former in ipairs(task.formerly or {}) do
    entries["formerly " .. former] = task.id
  end
  return entries
end

return { source = "tasks/", index = index }
