return require "task.deed"("repair", function(objective)
  return { { repair = objective.repair } }
end)
