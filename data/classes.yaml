warrior:
  description: Tough, and the best with weapons.
  modifiers: { str: 3, con: 2 }
  hit_per_level: 12
  mana_per_level: 2
mage:
  description: Frail, with spells that end a fight quickly.
  modifiers: { int: 4, wis: 1 }
  hit_per_level: 7
  mana_per_level: 12
cleric:
  description: Heals and protects, and holds up in a fight.
  modifiers: { wis: 4, con: 1 }
  hit_per_level: 9
  mana_per_level: 10
thief:
  description: Quick and quiet, and deadly from behind.
  modifiers: { dex: 4, lck: 1 }
  hit_per_level: 9
  mana_per_level: 3
