local HALL, BANNER, IDOL = 2, 20, 21

--- Ann leads the Silver Hand, which has the one hall, and Bob is its recruit.
local function silver_hand()
  local ann, bob = game.player("Ann", { level = 2 }), game.player("Bob", { level = 2 })
  ann:give_gold(100):type("clan found Silver Hand"):expect("You have founded Silver Hand"):expect("The Long Hall")
  ann:type("clan invite bob")
  bob:expect("clan join Silver Hand"):type("clan join silver hand"):expect("Bob is now ranked recruit")
  return ann, bob
end

test("founding takes a level, a fee and a plain name of its own", function()
  local ann = silver_hand()
  local cat = game.player("Cat", { level = 2 })
  cat:lua("me.gold = 99")
  cat:type("clan found Ravens"):expect("you need level 2 and 100 coins"):give_gold(1)
  for _, name in ipairs { "", "ab", "&RRed", "$n%s", "a.b.c", '"]]--', ("x"):rep(25) } do
    cat:type("clan found " .. name):expect("3 to 24 letters")
  end
  cat:type("clan found SILVER-hand"):expect("taken"):type("clan join silver hand"):expect("No clan of that name")
  ann:type("clan found Ravens"):expect("in a clan already")
  cat:type("clan found Ravens"):expect("vault is at The Square")
  expect_equal(cat:lua("me.gold"), 0)
end)

test("members have a tag and a channel, through a restart", function()
  local ann, bob = silver_hand()
  local cat = game.player("Cat")
  game.restart()
  cat:type("who"):expect("Bob [Silver Hand]"):refuse("Cat [")
  ann:type("clantalk At dawn")
  bob:expect("Ann tells the clan 'At dawn'")
  cat:refuse("dawn"):type("clantalk"):expect("You are in no clan")
  bob:type("clan leave"):type("clantalk"):refuse("dawn")
end)

test("nobody has power over an equal, or can make one", function()
  local ann, bob = silver_hand()
  local cat = game.player("Cat")
  bob:type("clan invite cat"):expect("the rank of officer")
  ann:type("clan rank bob officer")
  bob:type("clan invite cat"):type("clan rank cat member"):expect("Nobody of that name")
  cat:type("clan join silverhand")
  bob:type("clan rank cat officer"):expect("only ranks below your own"):type("clan expel ann"):expect("Nobody")
  game.lua("mud.force('Ann', 'clan rank cat leader')")
  ann:expect("Nobody can make you"):type("clan leave"):expect("Make another the leader"):type("clan rank bob leader")
  ann:type("clan roster"):expect("Bob leader Ann deputy Cat recruit"):type("clan disband silver hand"):expect("leader")
end)

test("the hall keeps others out, however they come", function()
  local ann, bob = silver_hand()
  local cat = game.player("Cat")
  cat:type("north"):expect("for members of Silver Hand"):refuse("The Long Hall"):go(HALL)
  expect_equal(cat:lua("me.room"), 1)
  bob:type("north"):expect("The Long Hall"):quit()
  ann:type("clan expel bob")
  expect_equal(bob:login():lua("me.room"), 1)
  ann:type("clan disband"):expect("If you are sure"):type("clan disband silver hand")
  cat:type("north"):expect("The Long Hall")
end)

test("the vault keeps the very items and coins that went in", function()
  local ann, bob = silver_hand()
  bob:lua("me.gold = 30")
  bob:give(BANNER):give(IDOL):type("clan deposit banner"):expect("at The Long Hall"):type("north")
  local id = bob:lua('me:pick("banner")[1].id')
  bob:type("clan deposit banner"):type("clan deposit idol"):expect("cannot let go")
  bob:type("clan deposit 31"):expect("You have 30"):type("clan deposit 2 idols"):expect("not carrying that"):type("clan deposit 30 coins")
  bob:type("clan withdraw banner"):expect("the rank of member")
  game.restart()
  ann:type("clan disband silver hand"):expect("Empty the vault"):type("north")
  ann:type("clan vault"):expect("a banner"):expect("vault: 30"):type("clan withdraw all")
  ann:type("clan withdraw banner"):expect("nothing like that")
  expect_equal(ann:lua('me:pick("banner")[1].id'), id)
end)

test("a deleted leader is succeeded, and a new character of the name inherits nothing", function()
  local ann, bob = silver_hand()
  ann:type("north"):give(BANNER):type("clan deposit banner"):delete()
  bob:expect("Bob is now ranked leader")
  ann = game.player("Ann", { level = 2 })
  ann:type("who"):refuse("Ann ["):type("clan vault"):expect("You are in no clan")

  bob:type("clan invite ann"):delete()
  ann:type("clan join silver hand"):expect("No clan of that name")
  ann:give_gold(100):type("clan found Silver Hand"):expect("taken")
  game.player("Zeus", { level = 60 }):type("clanset silverhand leader ann"):expect("Done")
  ann:type("clan withdraw banner"):expect("You withdraw a banner")
end)

test("staff give a clan another hall", function()
  local ann = silver_hand()
  local cat, zeus = game.player("Cat", { room = 3 }), game.player("Zeus", { level = 60 })
  ann:type("clanset silverhand disband"):expect("Huh?")
  zeus:type("clanset silverhand hall 999"):expect("a hall that is free"):type("clanset silverhand hall 1"):refuse("Done")
  zeus:type("clanset silverhand hall 3")
  cat:type("look"):expect("for members of Silver Hand"):type("north"):expect("The Long Hall")
end)

test("the largest clans that the default settings allow still load", function()
  for clan = 1, 100 do
    game.lua(([[
      local ranks, invited = {}, {}
      for index = 1, 200 do (index > 180 and invited or ranks)["Member" .. index] = index > 180 or "recruit" end
      mud.store_set("clans.clan.clan%d", { name = "Clan %d", invited = invited })
      mud.store_set("clans.roster.clan%d", ranks)]]):format(clan, clan, clan))
  end
  game.restart()
  game.player("Ann"):type("clan list"):expect("Clan 100"):type("clan roster clan 7"):expect("Member180")
end)

test("a full vault can be listed and drawn on, and refuses more", function()
  local ann = silver_hand()
  ann:type("north")
  for _ = 1, 25 do
    ann:lua('local vault = mud.vault "clan silverhand" for _ = 1, 200 do me:load_object(20):move_to(vault) end')
  end
  ann:type("clan vault"):expect("And 4900 more"):type("clan vault idol"):refuse("banner")
  ann:give(BANNER):type("clan deposit banner"):expect("no room for a banner"):type("clan withdraw all"):expect("You withdraw a banner")
end)
