return require "task.object-action"("repair", function(objective)
  return { { repair = objective.repair } }
end)
