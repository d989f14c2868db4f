local OBSERVATORY, MILL = 10315, 10406

test("the letter must be delivered in a quarter of an hour", function()
  local mira = game.player("Mira", { class = "mage", room = OBSERVATORY })
  mira:type("task available"):refuse("Urgent")
  mira:skip_task("watch")
  mira:type("task accept urgent"):expect("You have 15 minutes")

  game.wait(14 * 60)
  expect_equal(mira:task("letter"), "active")
  mira:wait_for("Time has run out")
end)

test("the miller pays again the next day", function()
  local nick = game.player("Nick", { level = 2, room = MILL })
  nick:skip_task("crows")
  nick:type("task accept tithe"):expect("You can take that task again in")

  game.skip(24 * 60 * 60)
  nick:type("task accept tithe"):expect("Task accepted")
end)
