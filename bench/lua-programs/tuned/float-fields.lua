local sqrt = math.sqrt
local bodies = {}
for i = 1, 5 do
  bodies[i] = { x = i * 1.5, y = i * i * 0.7, z = -i * 0.3, vx = 0.1 * i, vy = -0.05 * i, vz = 0.01, mass = 1 / i }
end

local function advance(dt)
  for i = 1, #bodies do
    local one = bodies[i]
    for j = i + 1, #bodies do
      local other = bodies[j]
      local dx, dy, dz = one.x - other.x, one.y - other.y, one.z - other.z
      local distance = sqrt(dx * dx + dy * dy + dz * dz + 0.01)
      local pull = dt / (distance * distance * distance)
      one.vx, one.vy, one.vz = one.vx - dx * other.mass * pull, one.vy - dy * other.mass * pull, one.vz - dz * other.mass * pull
      other.vx, other.vy, other.vz = other.vx + dx * one.mass * pull, other.vy + dy * one.mass * pull, other.vz + dz * one.mass * pull
    end
    one.x, one.y, one.z = one.x + dt * one.vx, one.y + dt * one.vy, one.z + dt * one.vz
  end
end

for _ = 1, 15000 do advance(0.01) end
return ("%.6f"):format(bodies[1].x)
