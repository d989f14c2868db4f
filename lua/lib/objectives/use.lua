return require "task.deed"("use", function(objective)
  return { { use = objective.use } }
end)
