-- What each post to an endpoint says, once the last lines have been gathered.
local function messages(endpoint)
  game.wait(3)
  local contents = {}
  for index, body in ipairs(game.posts(endpoint)) do
    assert(body:find('"allowed_mentions":{"parse":[]}', 1, true), body)
    contents[index] = game.lua(("json.decode(%q).content"):format(body))
  end
  return contents
end

test("chosen channels and levels go to everyone, and the rest to the staff or nowhere", function()
  local ann, zeus = game.player "Ann", game.player("Zeus", { level = 65 })
  ann:type "discord":expect "Discord: chat."
  ann:type "chat Hello":type "say In private":type "tell zeus In private":type "bug The well is dry"
  zeus:type "immtalk Among ourselves":type "advance ann 2"
  game.restart()
  expect_equal(messages "discord", { "**chat** Ann\\: Hello\n**level** Ann has reached level 2." })
  expect_equal(messages "discord_staff", { "**bug** Ann, in room 1\\: The well is dry\n**immtalk** Zeus\\: Among ourselves" })
end)

test("a player's text stays text, in messages that Discord takes", function()
  local ann, bea = game.player "Ann", game.player "Bea"
  ann:type [[chat @everyone <@1> **b** `c` [x](https://a.b) ||s|| \ &R "q"]]
  expect_equal(messages "discord", { [[**chat** Ann\: \@everyone \<\@1\> \*\*b\*\* \`c\` \[x\]\(https\://a.b\) \|\|s\|\| \\ &R "q"]] })

  ann:type("chat " .. ("*"):rep(950))
  bea:type("chat " .. ("À"):rep(500))
  local posted = messages "discord"
  expect_equal(#posted, 2)
  for _, content in ipairs(posted) do
    assert(utf8.len(content) <= 2000 and content:find "[*À]%.%.%.$", content)
  end
end)
