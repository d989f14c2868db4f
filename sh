Let scripts change death, damage, fights, prices, channels and weather

Each hook sits where every path goes through. Those that are only asked
a question run with the door shut, so the rules that ask need not check
afterwards what they hold. Abilities can have a cooldown.
