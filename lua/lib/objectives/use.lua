return require "task.object-action"("use", function(objective)
  return { { use = objective.use } }
end)
