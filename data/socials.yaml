# Socials, by the word that is typed. $n is the actor and $N the target; $s is the actor's his, her or its,
# and $m its him, her or it. Only "alone" is required.

agree:
  alone: You nod in full agreement.
  alone_room: $n nods in full agreement.
  target: You nod in full agreement with $N.
  target_victim: $n nods in full agreement with you.
  target_room: $n nods in full agreement with $N.
  self: You nod in full agreement with yourself.
  self_room: $n nods in full agreement with $mself.

apologize:
  alone: You beg everyone's pardon.
  alone_room: $n begs everyone's pardon.
  target: You beg $N for pardon.
  target_victim: $n begs you for pardon.
  target_room: $n begs $N for pardon.
  self: You beg yourself for pardon.
  self_room: $n begs $mself for pardon.

applaud:
  alone: You applaud warmly.
  alone_room: $n applauds warmly.
  target: You applaud $N warmly.
  target_victim: $n applauds you warmly.
  target_room: $n applauds $N warmly.
  self: You applaud yourself warmly.
  self_room: $n applauds $mself warmly.

bark:
  alone: You bark like a yard dog.
  alone_room: $n barks like a yard dog.
  target: You bark at $N like a yard dog.
  target_victim: $n barks at you like a yard dog.
  target_room: $n barks at $N like a yard dog.
  self: You bark at yourself like a yard dog.
  self_room: $n barks at $mself like a yard dog.

beam:
  alone: You beam like the full moon.
  alone_room: $n beams like the full moon.
  target: You beam at $N like the full moon.
  target_victim: $n beams at you like the full moon.
  target_room: $n beams at $N like the full moon.
  self: You beam at yourself like the full moon.
  self_room: $n beams at $mself like the full moon.

beckon:
  alone: You beckon everyone closer.
  alone_room: $n beckons everyone closer.
  target: You beckon $N closer.
  target_victim: $n beckons you closer.
  target_room: $n beckons $N closer.

beg:
  alone: You hold out a hopeful palm.
  alone_room: $n holds out a hopeful palm.
  target: You hold out a hopeful palm to $N.
  target_victim: $n holds out a hopeful palm to you.
  target_room: $n holds out a hopeful palm to $N.
  self: You hold out a hopeful palm to yourself.
  self_room: $n holds out a hopeful palm to $mself.

blink:
  alone: You blink twice, slowly.
  alone_room: $n blinks twice, slowly.
  target: You blink at $N twice, slowly.
  target_victim: $n blinks at you twice, slowly.
  target_room: $n blinks at $N twice, slowly.
  self: You blink at yourself twice, slowly.
  self_room: $n blinks at $mself twice, slowly.

blush:
  alone: You turn pink to the ears.
  alone_room: $n turns pink to the ears.
  target: You turn pink to the ears on account of $N.
  target_victim: $n turns pink to the ears on account of you.
  target_room: $n turns pink to the ears on account of $N.
  self: You turn pink to the ears on account of yourself.
  self_room: $n turns pink to the ears on account of $mself.

bounce:
  alone: You bounce on your toes.
  alone_room: $n bounces on $s toes.
  target: You bounce in circles round $N.
  target_victim: $n bounces in circles round you.
  target_room: $n bounces in circles round $N.

bow:
  alone: You bow from the waist.
  alone_room: $n bows from the waist.
  target: You bow low to $N.
  target_victim: $n bows low to you.
  target_room: $n bows low to $N.
  self: You bow low to yourself.
  self_room: $n bows low to $mself.

burp:
  alone: You let out a ringing burp.
  alone_room: $n lets out a ringing burp.
  target: You let out a ringing burp at $N.
  target_victim: $n lets out a ringing burp at you.
  target_room: $n lets out a ringing burp at $N.
  self: You let out a ringing burp at yourself.
  self_room: $n lets out a ringing burp at $mself.

cackle:
  alone: You cackle like a hen with a secret.
  alone_room: $n cackles like a hen with a secret.
  target: You cackle at $N like a hen with a secret.
  target_victim: $n cackles at you like a hen with a secret.
  target_room: $n cackles at $N like a hen with a secret.
  self: You cackle at yourself like a hen with a secret.
  self_room: $n cackles at $mself like a hen with a secret.

cheer:
  alone: You raise a hearty cheer.
  alone_room: $n raises a hearty cheer.
  target: You raise a hearty cheer for $N.
  target_victim: $n raises a hearty cheer for you.
  target_room: $n raises a hearty cheer for $N.
  self: You raise a hearty cheer for yourself.
  self_room: $n raises a hearty cheer for $mself.

chuckle:
  alone: You chuckle under your breath.
  alone_room: $n chuckles under $s breath.
  target: You chuckle at $N under your breath.
  target_victim: $n chuckles at you under $s breath.
  target_room: $n chuckles at $N under $s breath.
  self: You chuckle at yourself under your breath.
  self_room: $n chuckles at $mself under $s breath.

clap:
  alone: You give three brisk claps.
  alone_room: $n gives three brisk claps.
  target: You give $N a brisk round of clapping.
  target_victim: $n gives you a brisk round of clapping.
  target_room: $n gives $N a brisk round of clapping.
  self: You give yourself a brisk round of clapping.
  self_room: $n gives $mself a brisk round of clapping.

comfort:
  alone: You offer a shoulder to anyone who needs one.
  alone_room: $n offers a shoulder to anyone who needs one.
  target: You offer $N a kind word and a shoulder.
  target_victim: $n offers you a kind word and a shoulder.
  target_room: $n offers $N a kind word and a shoulder.
  self: You offer yourself a kind word and a shoulder.
  self_room: $n offers $mself a kind word and a shoulder.

cough:
  alone: You cough into your sleeve.
  alone_room: $n coughs into $s sleeve.
  target: You cough pointedly at $N.
  target_victim: $n coughs pointedly at you.
  target_room: $n coughs pointedly at $N.
  self: You cough pointedly at yourself.
  self_room: $n coughs pointedly at $mself.

cower:
  alone: You cower behind your arms.
  alone_room: $n cowers behind $s arms.
  target: You cower away from $N.
  target_victim: $n cowers away from you.
  target_room: $n cowers away from $N.

cringe:
  alone: You shrink back, wincing.
  alone_room: $n shrinks back, wincing.
  target: You shrink back from $N, wincing.
  target_victim: $n shrinks back from you, wincing.
  target_room: $n shrinks back from $N, wincing.

cry:
  alone: You weep openly.
  alone_room: $n weeps openly.
  target: You weep all over $N.
  target_victim: $n weeps all over you.
  target_room: $n weeps all over $N.
  self: You weep all over yourself.
  self_room: $n weeps all over $mself.

curse:
  alone: You curse at length, and with invention.
  alone_room: $n curses at length, and with invention.
  target: You curse $N at length, and with invention.
  target_victim: $n curses you at length, and with invention.
  target_room: $n curses $N at length, and with invention.
  self: You curse yourself at length, and with invention.
  self_room: $n curses $mself at length, and with invention.

curtsey:
  alone: You drop a neat curtsey.
  alone_room: $n drops a neat curtsey.
  target: You drop a neat curtsey to $N.
  target_victim: $n drops a neat curtsey to you.
  target_room: $n drops a neat curtsey to $N.
  self: You drop a neat curtsey to yourself.
  self_room: $n drops a neat curtsey to $mself.

dance:
  alone: You dance a few steps of a jig.
  alone_room: $n dances a few steps of a jig.
  target: You dance a few steps of a jig with $N.
  target_victim: $n dances a few steps of a jig with you.
  target_room: $n dances a few steps of a jig with $N.

drool:
  alone: You drool a little.
  alone_room: $n drools a little.
  target: You drool at the sight of $N.
  target_victim: $n drools at the sight of you.
  target_room: $n drools at the sight of $N.

eyeroll:
  alone: You roll your eyes.
  alone_room: $n rolls $s eyes.
  target: You roll your eyes at $N.
  target_victim: $n rolls $s eyes at you.
  target_room: $n rolls $s eyes at $N.
  self: You roll your eyes at yourself.
  self_room: $n rolls $s eyes at $mself.

facepalm:
  alone: You bury your face in one hand.
  alone_room: $n buries $s face in one hand.
  target: You bury your face in one hand, thanks to $N.
  target_victim: $n buries $s face in one hand, thanks to you.
  target_room: $n buries $s face in one hand, thanks to $N.
  self: You bury your face in one hand, thanks to yourself.
  self_room: $n buries $s face in one hand, thanks to $mself.

fart:
  alone: You break wind, and look round for the dog.
  alone_room: $n breaks wind, and looks round for the dog.
  target: You break wind, and blame $N.
  target_victim: $n breaks wind, and blames you.
  target_room: $n breaks wind, and blames $N.

fidget:
  alone: You fidget with your cuffs.
  alone_room: $n fidgets with $s cuffs.
  target: You fidget under the gaze of $N.
  target_victim: $n fidgets under the gaze of you.
  target_room: $n fidgets under the gaze of $N.

flex:
  alone: You show off your muscles.
  alone_room: $n shows off $s muscles.
  target: You show off your muscles to $N.
  target_victim: $n shows off $s muscles to you.
  target_room: $n shows off $s muscles to $N.
  self: You show off your muscles to yourself.
  self_room: $n shows off $s muscles to $mself.

frown:
  alone: You knit your brows.
  alone_room: $n knits $s brows.
  target: You knit your brows at $N.
  target_victim: $n knits $s brows at you.
  target_room: $n knits $s brows at $N.
  self: You knit your brows at yourself.
  self_room: $n knits $s brows at $mself.

fume:
  alone: You simmer with silent rage.
  alone_room: $n simmers with silent rage.
  target: You simmer with silent rage at $N.
  target_victim: $n simmers with silent rage at you.
  target_room: $n simmers with silent rage at $N.
  self: You simmer with silent rage at yourself.
  self_room: $n simmers with silent rage at $mself.

gasp:
  alone: You catch your breath.
  alone_room: $n catches $s breath.
  target: You catch your breath at the sight of $N.
  target_victim: $n catches $s breath at the sight of you.
  target_room: $n catches $s breath at the sight of $N.
  self: You catch your breath at the sight of yourself.
  self_room: $n catches $s breath at the sight of $mself.

giggle:
  alone: You dissolve into giggles.
  alone_room: $n dissolves into giggles.
  target: You dissolve into giggles at $N.
  target_victim: $n dissolves into giggles at you.
  target_room: $n dissolves into giggles at $N.
  self: You dissolve into giggles at yourself.
  self_room: $n dissolves into giggles at $mself.

glare:
  alone: You glare at the world in general.
  alone_room: $n glares at the world in general.
  target: You glare hard at $N.
  target_victim: $n glares hard at you.
  target_room: $n glares hard at $N.
  self: You glare hard at yourself.
  self_room: $n glares hard at $mself.

greet:
  alone: You bid everyone good day.
  alone_room: $n bids everyone good day.
  target: You bid $N good day.
  target_victim: $n bids you good day.
  target_room: $n bids $N good day.
  self: You bid yourself good day.
  self_room: $n bids $mself good day.

grin:
  alone: You grin from ear to ear.
  alone_room: $n grins from ear to ear.
  target: You grin broadly at $N.
  target_victim: $n grins broadly at you.
  target_room: $n grins broadly at $N.
  self: You grin broadly at yourself.
  self_room: $n grins broadly at $mself.

groan:
  alone: You let out a long groan.
  alone_room: $n lets out a long groan.
  target: You let out a long groan at $N.
  target_victim: $n lets out a long groan at you.
  target_room: $n lets out a long groan at $N.
  self: You let out a long groan at yourself.
  self_room: $n lets out a long groan at $mself.

grovel:
  alone: You grovel face down on the floor.
  alone_room: $n grovels face down on the floor.
  target: You grovel at the feet of $N.
  target_victim: $n grovels at the feet of you.
  target_room: $n grovels at the feet of $N.

growl:
  alone: You growl deep in your throat.
  alone_room: $n growls deep in $s throat.
  target: You growl a warning at $N.
  target_victim: $n growls a warning at you.
  target_room: $n growls a warning at $N.
  self: You growl a warning at yourself.
  self_room: $n growls a warning at $mself.

grumble:
  alone: You grumble about the state of things.
  alone_room: $n grumbles about the state of things.
  target: You grumble at $N about the state of things.
  target_victim: $n grumbles at you about the state of things.
  target_room: $n grumbles at $N about the state of things.
  self: You grumble at yourself about the state of things.
  self_room: $n grumbles at $mself about the state of things.

grunt:
  alone: You give a short grunt.
  alone_room: $n gives a short grunt.
  target: You give $N a short grunt.
  target_victim: $n gives you a short grunt.
  target_room: $n gives $N a short grunt.
  self: You give yourself a short grunt.
  self_room: $n gives $mself a short grunt.

hand:
  alone: You hold out your hand.
  alone_room: $n holds out $s hand.
  target: You bow over $N's hand.
  target_victim: $n bows over your hand.
  target_room: $n bows over $N's hand.

highfive:
  alone: You hold up a hand, and hope.
  alone_room: $n holds up a hand, and hopes.
  target: You slap palms with $N.
  target_victim: $n slaps palms with you.
  target_room: $n slaps palms with $N.

howl:
  alone: You howl at the moon.
  alone_room: $n howls at the moon.
  target: You howl at $N as if at the moon.
  target_victim: $n howls at you as if at the moon.
  target_room: $n howls at $N as if at the moon.
  self: You howl at yourself as if at the moon.
  self_room: $n howls at $mself as if at the moon.

hug:
  alone: You open your arms for a hug.
  alone_room: $n opens $s arms for a hug.
  target: You open your arms and wrap $N in a hug.
  target_victim: $n opens $s arms and wraps you in a hug.
  target_room: $n opens $s arms and wraps $N in a hug.

hum:
  alone: You hum half of an old tune.
  alone_room: $n hums half of an old tune.
  target: You hum half of an old tune to $N.
  target_victim: $n hums half of an old tune to you.
  target_room: $n hums half of an old tune to $N.
  self: You hum half of an old tune to yourself.
  self_room: $n hums half of an old tune to $mself.

kiss:
  alone: You blow a kiss to the room.
  alone_room: $n blows a kiss to the room.
  target: You blow $N a kiss.
  target_victim: $n blows you a kiss.
  target_room: $n blows $N a kiss.
  self: You blow yourself a kiss.
  self_room: $n blows $mself a kiss.

kneel:
  alone: You sink to one knee.
  alone_room: $n sinks to one knee.
  target: You sink to one knee before $N.
  target_victim: $n sinks to one knee before you.
  target_room: $n sinks to one knee before $N.

laugh:
  alone: You laugh out loud.
  alone_room: $n laughs out loud.
  target: You laugh out loud at $N.
  target_victim: $n laughs out loud at you.
  target_room: $n laughs out loud at $N.
  self: You laugh out loud at yourself.
  self_room: $n laughs out loud at $mself.

lick:
  alone: You wet your lips.
  alone_room: $n wets $s lips.
  target: You wet your lips and eye $N.
  target_victim: $n wets $s lips and eyes you.
  target_room: $n wets $s lips and eyes $N.

love:
  alone: You feel fond of everyone.
  alone_room: $n looks fondly at everyone.
  target: You gaze at $N, lost in love.
  target_victim: $n gazes at you, lost in love.
  target_room: $n gazes at $N, lost in love.

moan:
  alone: You moan like wind in a chimney.
  alone_room: $n moans like wind in a chimney.
  target: You moan miserably at $N.
  target_victim: $n moans miserably at you.
  target_room: $n moans miserably at $N.
  self: You moan miserably at yourself.
  self_room: $n moans miserably at $mself.

muhaha:
  alone: You laugh like a villain.
  alone_room: $n laughs like a villain.
  target: You laugh at $N like a villain.
  target_victim: $n laughs at you like a villain.
  target_room: $n laughs at $N like a villain.
  self: You laugh at yourself like a villain.
  self_room: $n laughs at $mself like a villain.

mutter:
  alone: You mutter something best left unheard.
  alone_room: $n mutters something best left unheard.
  target: You mutter something about $N.
  target_victim: $n mutters something about you.
  target_room: $n mutters something about $N.
  self: You mutter something about yourself.
  self_room: $n mutters something about $mself.

nod:
  alone: You give a nod.
  alone_room: $n gives a nod.
  target: You give $N a nod.
  target_victim: $n gives you a nod.
  target_room: $n gives $N a nod.
  self: You give yourself a nod.
  self_room: $n gives $mself a nod.

nudge:
  alone: You stick out an elbow.
  alone_room: $n sticks out an elbow.
  target: You stick an elbow into $N.
  target_victim: $n sticks an elbow into you.
  target_room: $n sticks an elbow into $N.
  self: You stick an elbow into yourself.
  self_room: $n sticks an elbow into $mself.

nuzzle:
  alone: You look about for someone to lean on.
  alone_room: $n looks about for someone to lean on.
  target: You look fondly at $N and lean in close.
  target_victim: $n looks fondly at you and leans in close.
  target_room: $n looks fondly at $N and leans in close.

ooo:
  alone: You let out a long, admiring "ooo".
  alone_room: $n lets out a long, admiring "ooo".
  target: You let out an admiring "ooo" at $N.
  target_victim: $n lets out an admiring "ooo" at you.
  target_room: $n lets out an admiring "ooo" at $N.

pat:
  alone: You pat your pockets.
  alone_room: $n pats $s pockets.
  target: You pat $N on the shoulder.
  target_victim: $n pats you on the shoulder.
  target_room: $n pats $N on the shoulder.
  self: You pat yourself on the shoulder.
  self_room: $n pats $mself on the shoulder.

peer:
  alone: You peer into every corner.
  alone_room: $n peers into every corner.
  target: You peer closely at $N.
  target_victim: $n peers closely at you.
  target_room: $n peers closely at $N.
  self: You peer closely at yourself.
  self_room: $n peers closely at $mself.

point:
  alone: You point into the distance.
  alone_room: $n points into the distance.
  target: You point straight at $N.
  target_victim: $n points straight at you.
  target_room: $n points straight at $N.
  self: You point straight at yourself.
  self_room: $n points straight at $mself.

poke:
  alone: You poke at the air.
  alone_room: $n pokes at the air.
  target: You poke $N with one finger.
  target_victim: $n pokes you with one finger.
  target_room: $n pokes $N with one finger.
  self: You poke yourself with one finger.
  self_room: $n pokes $mself with one finger.

ponder:
  alone: You turn the matter over in your mind.
  alone_room: $n turns the matter over in $s mind.
  target: You turn a thoughtful eye on $N.
  target_victim: $n turns a thoughtful eye on you.
  target_room: $n turns a thoughtful eye on $N.

pout:
  alone: You push out your lower lip.
  alone_room: $n pushes out $s lower lip.
  target: You push out your lower lip at $N.
  target_victim: $n pushes out $s lower lip at you.
  target_room: $n pushes out $s lower lip at $N.
  self: You push out your lower lip at yourself.
  self_room: $n pushes out $s lower lip at $mself.

pray:
  alone: You murmur a prayer.
  alone_room: $n murmurs a prayer.
  target: You murmur a prayer for $N.
  target_victim: $n murmurs a prayer for you.
  target_room: $n murmurs a prayer for $N.
  self: You murmur a prayer for yourself.
  self_room: $n murmurs a prayer for $mself.

puke:
  alone: You lose your last meal.
  alone_room: $n loses $s last meal.
  target: You lose your last meal rather near $N.
  target_victim: $n loses $s last meal rather near you.
  target_room: $n loses $s last meal rather near $N.

salute:
  alone: You snap off a salute.
  alone_room: $n snaps off a salute.
  target: You snap off a salute to $N.
  target_victim: $n snaps off a salute to you.
  target_room: $n snaps off a salute to $N.
  self: You snap off a salute to yourself.
  self_room: $n snaps off a salute to $mself.

scowl:
  alone: You scowl like a thundercloud.
  alone_room: $n scowls like a thundercloud.
  target: You scowl darkly at $N.
  target_victim: $n scowls darkly at you.
  target_room: $n scowls darkly at $N.
  self: You scowl darkly at yourself.
  self_room: $n scowls darkly at $mself.

scream:
  alone: You scream fit to crack glass.
  alone_room: $n screams fit to crack glass.
  target: You scream at $N fit to crack glass.
  target_victim: $n screams at you fit to crack glass.
  target_room: $n screams at $N fit to crack glass.
  self: You scream at yourself fit to crack glass.
  self_room: $n screams at $mself fit to crack glass.

shake:
  alone: You shake your head slowly.
  alone_room: $n shakes $s head slowly.
  target: You shake hands with $N.
  target_victim: $n shakes hands with you.
  target_room: $n shakes hands with $N.

shiver:
  alone: You shiver from head to foot.
  alone_room: $n shivers from head to foot.
  target: You shiver at the thought of $N.
  target_victim: $n shivers at the thought of you.
  target_room: $n shivers at the thought of $N.
  self: You shiver at the thought of yourself.
  self_room: $n shivers at the thought of $mself.

shrug:
  alone: You lift your shoulders in a shrug.
  alone_room: $n lifts $s shoulders in a shrug.
  target: You lift your shoulders at $N.
  target_victim: $n lifts $s shoulders at you.
  target_room: $n lifts $s shoulders at $N.
  self: You lift your shoulders at yourself.
  self_room: $n lifts $s shoulders at $mself.

sigh:
  alone: You heave a sigh.
  alone_room: $n heaves a sigh.
  target: You heave a sigh over $N.
  target_victim: $n heaves a sigh over you.
  target_room: $n heaves a sigh over $N.
  self: You heave a sigh over yourself.
  self_room: $n heaves a sigh over $mself.

sing:
  alone: You sing a verse, nearly in tune.
  alone_room: $n sings a verse, nearly in tune.
  target: You sing a verse to $N, nearly in tune.
  target_victim: $n sings a verse to you, nearly in tune.
  target_room: $n sings a verse to $N, nearly in tune.
  self: You sing a verse to yourself, nearly in tune.
  self_room: $n sings a verse to $mself, nearly in tune.

slap:
  alone: You slap your knee.
  alone_room: $n slaps $s knee.
  target: You slap $N smartly.
  target_victim: $n slaps you smartly.
  target_room: $n slaps $N smartly.
  self: You slap yourself smartly.
  self_room: $n slaps $mself smartly.

smile:
  alone: You smile warmly.
  alone_room: $n smiles warmly.
  target: You smile warmly at $N.
  target_victim: $n smiles warmly at you.
  target_room: $n smiles warmly at $N.
  self: You smile warmly at yourself.
  self_room: $n smiles warmly at $mself.

smirk:
  alone: You wear a knowing smirk.
  alone_room: $n wears a knowing smirk.
  target: You wear a knowing smirk for $N.
  target_victim: $n wears a knowing smirk for you.
  target_room: $n wears a knowing smirk for $N.
  self: You wear a knowing smirk for yourself.
  self_room: $n wears a knowing smirk for $mself.

snap:
  alone: You click your fingers.
  alone_room: $n clicks $s fingers.
  target: You click your fingers at $N.
  target_victim: $n clicks $s fingers at you.
  target_room: $n clicks $s fingers at $N.
  self: You click your fingers at yourself.
  self_room: $n clicks $s fingers at $mself.

snarl:
  alone: You bare your teeth.
  alone_room: $n bares $s teeth.
  target: You bare your teeth at $N.
  target_victim: $n bares $s teeth at you.
  target_room: $n bares $s teeth at $N.
  self: You bare your teeth at yourself.
  self_room: $n bares $s teeth at $mself.

sneeze:
  alone: You sneeze three times running.
  alone_room: $n sneezes three times running.
  target: You sneeze in the direction of $N.
  target_victim: $n sneezes in the direction of you.
  target_room: $n sneezes in the direction of $N.

snicker:
  alone: You snicker behind your hand.
  alone_room: $n snickers behind $s hand.
  target: You snicker at $N behind your hand.
  target_victim: $n snickers at you behind $s hand.
  target_room: $n snickers at $N behind $s hand.
  self: You snicker at yourself behind your hand.
  self_room: $n snickers at $mself behind $s hand.

sniff:
  alone: You sniff the air.
  alone_room: $n sniffs the air.
  target: You sniff doubtfully at $N.
  target_victim: $n sniffs doubtfully at you.
  target_room: $n sniffs doubtfully at $N.
  self: You sniff doubtfully at yourself.
  self_room: $n sniffs doubtfully at $mself.

snore:
  alone: You pretend to snore.
  alone_room: $n pretends to snore.
  target: You pretend to snore at $N.
  target_victim: $n pretends to snore at you.
  target_room: $n pretends to snore at $N.
  self: You pretend to snore at yourself.
  self_room: $n pretends to snore at $mself.

stare:
  alone: You stare at nothing much.
  alone_room: $n stares at nothing much.
  target: You stare at $N without blinking.
  target_victim: $n stares at you without blinking.
  target_room: $n stares at $N without blinking.
  self: You stare at yourself without blinking.
  self_room: $n stares at $mself without blinking.

stretch:
  alone: You stretch until something clicks.
  alone_room: $n stretches until something clicks.
  target: You stretch lazily beside $N.
  target_victim: $n stretches lazily beside you.
  target_room: $n stretches lazily beside $N.

sulk:
  alone: You settle in for a good sulk.
  alone_room: $n settles in for a good sulk.
  target: You settle in for a good sulk about $N.
  target_victim: $n settles in for a good sulk about you.
  target_room: $n settles in for a good sulk about $N.
  self: You settle in for a good sulk about yourself.
  self_room: $n settles in for a good sulk about $mself.

thank:
  alone: You thank everyone kindly.
  alone_room: $n thanks everyone kindly.
  target: You thank $N kindly.
  target_victim: $n thanks you kindly.
  target_room: $n thanks $N kindly.
  self: You thank yourself kindly.
  self_room: $n thanks $mself kindly.

tickle:
  alone: You wiggle your fingers with intent.
  alone_room: $n wiggles $s fingers with intent.
  target: You wiggle your fingers and tickle $N.
  target_victim: $n wiggles $s fingers and tickles you.
  target_room: $n wiggles $s fingers and tickles $N.

toast:
  alone: You drink to absent friends.
  alone_room: $n drinks to absent friends.
  target: You drink to the health of $N.
  target_victim: $n drinks to the health of you.
  target_room: $n drinks to the health of $N.
  self: You drink to the health of yourself.
  self_room: $n drinks to the health of $mself.

wave:
  alone: You wave a hand.
  alone_room: $n waves a hand.
  target: You wave cheerfully to $N.
  target_victim: $n waves cheerfully to you.
  target_room: $n waves cheerfully to $N.
  self: You wave cheerfully to yourself.
  self_room: $n waves cheerfully to $mself.

whistle:
  alone: You whistle a few idle notes.
  alone_room: $n whistles a few idle notes.
  target: You whistle sharply at $N.
  target_victim: $n whistles sharply at you.
  target_room: $n whistles sharply at $N.
  self: You whistle sharply at yourself.
  self_room: $n whistles sharply at $mself.

wince:
  alone: You screw up your face in pain.
  alone_room: $n screws up $s face in pain.
  target: You screw up your face in sympathy with $N.
  target_victim: $n screws up $s face in sympathy with you.
  target_room: $n screws up $s face in sympathy with $N.
  self: You screw up your face in sympathy with yourself.
  self_room: $n screws up $s face in sympathy with $mself.

wink:
  alone: You close one eye in a wink.
  alone_room: $n closes one eye in a wink.
  target: You close one eye in a wink at $N.
  target_victim: $n closes one eye in a wink at you.
  target_room: $n closes one eye in a wink at $N.
  self: You close one eye in a wink at yourself.
  self_room: $n closes one eye in a wink at $mself.

yawn:
  alone: You yawn until your jaw creaks.
  alone_room: $n yawns until $s jaw creaks.
  target: You yawn widely at $N.
  target_victim: $n yawns widely at you.
  target_room: $n yawns widely at $N.
  self: You yawn widely at yourself.
  self_room: $n yawns widely at $mself.
