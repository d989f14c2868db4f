local RING, IDOL, ANVIL = 1, 2, 3
local DAY = 24 * 60 * 60

local function with_coins(name, coins)
  local player = game.player(name)
  player:lua("me.gold = " .. coins)
  return player
end

test("that very item and the coins reach someone who is away, once, through a restart", function()
  local ann, bea = with_coins("Ann", 100):give(RING), with_coins("Bea", 0):quit()
  local id = ann:lua "local ring = me:pick('ring')[1] ring.name = 'a &Rruby ring' return ring.id"
  ann:type "post send bEA ring, ring , 30 coins, 10":expect "You send to Bea: a ruby ring, 40 gold coins."
  game.restart()
  ann:type "post collect":expect "Nothing is waiting":type "post":expect "On its way to Bea, for 14 more days"
  bea:login():expect "holding 1 parcel":go(2):type "post collect":expect "Nobody here"
  bea:go(1):type "post collect":expect "From Ann":type "post collect":expect "Nothing is waiting"
  expect_equal({ bea:lua "me:pick('ring')[1].id, me.gold" }, { id, 40 })
  expect_equal({ ann:count(RING), ann:lua "me.gold" }, { 0, 60 })
  ann:type "post":expect "no parcels"
end)

test("a parcel goes whole or not at all, and what is unclaimed or too heavy goes back", function()
  local ann, bea = with_coins("Ann", 10):give(RING, 4):give(IDOL), with_coins("Bea", 0)
  for line, answer in pairs {
    ["Be ring"] = "Nobody has that name",
    ["Ann ring"] = "to yourself",
    ["Bea"] = "Send what?",
    ["Bea 0 coins"] = "Send what?",
    ["Bea ring, 6, 6"] = "only 10 gold coins",
    ["Bea 99999999999999999999999"] = "only 10 gold coins",
    ["Bea ring, -5 coins"] = "not carrying that",
    ["Bea ring, &R%s"] = "not carrying that: &R%s",
    ["Bea ring, idol"] = "cannot let go",
    ["Bea all.ring"] = "3 items at most",
  } do
    ann:type("post send " .. line):expect(answer)
  end
  bea:type "ignore ann"
  ann:type "post send Bea ring":expect "takes no parcels from you"
  bea:type "ignore ann"
  expect_equal({ ann:count(RING), ann:lua "me.gold" }, { 4, 10 })

  ann:lua("me:place_object(" .. ANVIL .. "):move_to(me)")
  ann:type "post send Bea anvil, ring"
  bea:expect "A parcel has come":type "post collect":expect "You cannot carry an anvil":expect "You take a ring"
  ann:type "post send Bea 10":type "post send Bea ring":expect "2 parcels in the post already"
  game.skip(14 * DAY)
  bea:type "post collect":expect "Nothing is waiting":type "post":expect "no parcels"
  ann:type "post collect":expect "Returned from Bea: You take 10 gold coins":type "post":expect "Returned from Bea: an anvil"
end)

test("a deleted character's parcels go to the other party, and never to the next of that name", function()
  local ann, bea = with_coins("Ann", 7), with_coins("Bea", 5)
  ann:type "post send Bea 7"
  bea:type "post send Ann 5"
  game.player("Zeus", { level = 65 }):type "destroy bea"
  bea:login():refuse "parcel":type "post":expect "no parcels"
  game.skip(14 * DAY)
  ann:type "post collect":expect "Returned from someone who is gone":expect "From someone who is gone"
  expect_equal(ann:lua "me.gold", 12)
  ann:type "post":expect "no parcels"
  expect_equal({ game.lua 'mud.vault_names "post/", mud.store_keys "post."' }, { {}, { "post.last" } })
end)
