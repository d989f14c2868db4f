local Vector = {}
Vector.__index = Vector
local function vector(x, y) return setmetatable({ x = x, y = y }, Vector) end
function Vector.__add(a, b) return vector(a.x + b.x, a.y + b.y) end
function Vector.__mul(a, factor) return vector(a.x * factor, a.y * factor) end
function Vector:length() return math.sqrt(self.x ^ 2 + self.y ^ 2) end

local place, speed, farthest = vector(1, 0), vector(0, 1.1), 0
for _ = 1, 40000 do
  speed = speed + place * (-0.001 / place:length() ^ 3)
  place = place + speed * 0.001
  farthest = math.max(farthest, place:length())
end
return ("%.4f"):format(farthest)
