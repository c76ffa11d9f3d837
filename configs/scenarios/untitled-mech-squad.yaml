format: 1
game: untitled_mech
description: Three of the shipped designs against three, on a fresh 26 x 20 field.
features: untitled-mech-v0
max_rounds: 30
board: {width: 26, height: 20}
pool: [Yeoman, Halberdier, Mastiff, Scorpion, Tortoise, Lurcher, Kestrel, Osprey, Turncoat, Lamplighter]
sides: [3, 3]
