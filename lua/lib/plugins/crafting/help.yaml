craft:
  aliases: [crafting, recipes]
  text: |
    Gather what a recipe needs, go where it can be made, and craft it. The
    materials are used up. No two pieces need come out alike: one may be crude
    and the next superb. Each bears its maker's name.

      &Ycraft&D                    list the recipes, and what each needs
      &Ycraft gloves&D             make something

    Materials must be in your hands: neither worn, nor in a bag.
