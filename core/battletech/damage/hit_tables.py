"""The tables of hit locations (pp. 33, 38-39, 72)."""

from mechgym.core.battletech.terms import Direction, Location

HD, CT, LT, RT, LA, RA, LL, RL = Location

# Each table has a row for each Direction: front, right, rear, left. The first runs from a roll of 2.
FULL_TABLE = (
    (CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD),
    (RT, RL, RA, RA, RL, RT, CT, LT, LA, LL, HD),
    (CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD),
    (LT, LL, LA, LA, LL, LT, CT, RT, RA, RL, HD),
)
FRONT_TABLE = FULL_TABLE[Direction.FRONT]
# These have the rows of a biped, and then those of a quad.
PUNCH_TABLE = (
    (LA, LT, CT, RT, RA, HD),
    (RT, RT, CT, RA, RA, HD),
    (LA, LT, CT, RT, RA, HD),
    (LT, LT, CT, LA, LA, HD),
    (LA, LT, CT, RT, RA, HD),
    (RT, RT, CT, RA, RL, HD),
    (LL, LT, CT, RT, RL, HD),
    (LT, LT, CT, LA, LL, HD),
)
KICK_TABLE = (
    (RL, RL, RL, LL, LL, LL),
    (RL, RL, RL, RL, RL, RL),
    (RL, RL, RL, LL, LL, LL),
    (LL, LL, LL, LL, LL, LL),
    (RA, RA, RA, LA, LA, LA),
    (RA, RA, RA, RL, RL, RL),
    (RL, RL, RL, LL, LL, LL),
    (LA, LA, LA, LL, LL, LL),
)
BELOW_TABLE = (LL, LL, LT, RT, RL, RL)
