# The designs that companies are drawn from. The soldier is the book's configuration; the rest are our own.
Soldier: 2Rd 1B 1G 1Y
Gunner: 2Rd & d8 1B 1G
Marksman: 2Rd & d8 1B 1Y
Bulwark: 2Rd 2B 1Y
Raider: 2Rd 1B 2G
Observer: 2Rd 1G 2Y
Grenadier: 2Rh 2Rd 1B 1G
Ranger: 2Rd 2Ra 1B 1Y
Mortar: 2Ra & d8 1B 1Y
Sniper: 2Ra 1B 2Y
Duellist: 2Rh & d8 1B 1G
Breacher: 2Rh 2B 1Y
Courier: 2Rh 1B 1G 1Y
Militia: 2Rd 1B 1Y
Picket: 1B 1G 1Y

# Drawn only with split-range weapons.
Carbineer: 1Rh & 1Rd 2Rd 1B 1G
Rifleman: 1Rd & 1Ra 1B 1G 1Y

# Drawn only with hostile terrain.
Wader: 2Rd 1B 1G 1E
Diver: 2Rh 1B 1Y 1E
Floater: 2Ra 1B 1Y 1E
