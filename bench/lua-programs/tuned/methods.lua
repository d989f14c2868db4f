local Creature = {}
Creature.__index = Creature

function Creature.new(hp) return setmetatable({ hp = hp, most = hp, blows = 0 }, Creature) end
function Creature:is_alive() return self.hp > 0 end
function Creature:heal() self.hp = self.most end
function Creature:hurt(amount)
  self.hp, self.blows = self.hp - amount, self.blows + 1
  if not self:is_alive() then self:heal() end
end

local Knight = setmetatable({}, Creature)
Knight.__index = Knight

function Knight.new(hp, armour)
  local knight = setmetatable(Creature.new(hp), Knight)
  knight.armour = armour
  return knight
end
function Knight:hurt(amount) Creature.hurt(self, amount - self.armour) end

local total = 0
for round = 1, 3000 do
  local rat, knight = Creature.new(20 + round % 7), Knight.new(90, 2)
  for blow = 1, 50 do
    rat:hurt(blow % 5)
    knight:hurt(blow % 9 + 2)
  end
  total = total + rat.hp + knight.hp + knight.blows
end
return total
