-- The triggers of the village; see docs/area-scripts.md.

-- The task "shrine" counts these pulls.
mud.on_object(10412, "pull", function(self, actor)
  self:echo("The note goes out over the lake. A long while later, a bell on the island gives it back.")
  mud.signal(actor, "task.notify", "shrine_bell")
end)
