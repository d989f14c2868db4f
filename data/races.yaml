human:
  description: Good at everything, and lucky with it.
  modifiers: { lck: 1 }
elf:
  description: Quick and clever, but slight. Sees in the dark.
  modifiers: { dex: 1, int: 2, con: -2 }
  affects: [infrared]
dwarf:
  description: Strong and hardy, but blunt. Sees in the dark.
  modifiers: { str: 1, con: 2, dex: -1, cha: -1 }
  affects: [infrared]
  resistant: [poison]
halfling:
  description: Small, nimble and hard to put a spell on.
  modifiers: { dex: 2, str: -2, saves: -2 }
