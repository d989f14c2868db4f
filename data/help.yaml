# Help topics, by the word that shows each. Commands need no entry: their help comes from their declarations.
# "summary" is what "help" alone shows, and "welcome" is shown to each new character.

summary:
  aliases: [newbie, start, tutorial]
  text: |
    &WFirst steps&D
      &Ylook&D, &Yexits&D             see where you are
      &Ynorth&D, &Yn&D, &Ysouth&D, &Ys&D...   walk
      &Yget&D, &Ywear&D, &Yinventory&D    handle things
      &Yconsider&D, &Ykill&D, &Yflee&D    size up a creature, fight it, run
      &Ytask list&D               ask a task giver for work
      &Ysay&D, &Ychat&D, &Ywho&D          meet people
      &Yscore&D, &Ysave&D, &Yquit&D       look after your character

    &Ycommands&D lists all that you can do, &Yhelp COMMAND&D explains one, and
    &Yhelp topics&D lists the rest.

welcome:
  text: >
    &GNew here?&D Type &Ylook&D to see the room, and a direction such as &Ynorth&D to walk. &Yhelp&D has more,
    and &Yquestion&D reaches other players.

targets:
  aliases: [names, all]
  text: |
    Name a thing by any words of its name, or by the start of them.
      &Yget sword&D          the first sword
      &Yget 2.sword&D        the second
      &Yget all.sword&D      every sword
      &Yget all corpse&D     everything in the corpse
      &Yget long sword from old bag&D

shortcuts:
  aliases: ['!', abbreviations, repeat, speedwalk, semicolon, queue]
  text: |
    Most commands can be cut short: &Yl&D is look, &Yi&D is inventory and &Yk&D is kill.
    &Y!&D repeats your last line, and &Yalias&D makes shortcuts of your own.
    &Yget cap;wear cap&D is two commands, but speech keeps the rest of its line.
    &Y3n2e&D walks three north and two east, and &Yrun PLACE&D finds the way.
    &Ystop&D ends a walk, and drops the commands that are waiting their turn.

colours:
  aliases: [colors, markup]
  text: |
    Your title, description and prompt may hold these codes:
      &r&&r &g&&g &O&&O &b&&b &p&&p &c&&c &w&&w&D       dark colours
      &z&&z &R&&R &G&&G &Y&&Y &B&&B &P&&P &C&&C &W&&W&D    bright colours
      &&D ends a colour, and &&&& is an ampersand.

death:
  aliases: [corpse, dying]
  text: >
    When you die you wake where characters begin. Your belongings stay in your corpse, where you fell.
    &Yrun corpse&D takes you back, by the moon's light. Then type &Yget all corpse&D. If you cannot reach it, &Yreclaim&D brings it to you, at a price.

accessibility:
  aliases: [screenreader, blind]
  text: >
    &Yconfig screenreader on&D leaves out pictures, and sends the prompt only when it has changed.
    &Yconfig brief on&D leaves out room descriptions as you walk, &Ycolor off&D ends colour, and &Ypager off&D
    ends paging. &Yhistory&D repeats your tells, and &Yhistory say&D what was said near you.
