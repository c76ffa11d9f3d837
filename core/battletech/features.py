"""Everything that an observation can hold."""

from mechgym.core.battletech.questions import OPEN_EDGES, UNASSISTED, Option, Question
from mechgym.core.features import About, Declared, Preview, Vocabulary

EXACT, ESTIMATE = Preview.EXACT, Preview.ESTIMATE

DAMAGE_SCALE = 40
HARM_SCALE = 0.75
HEAT_SCALE = 30
RANGE_SCALE = 24


class HexFeature(Declared):
    """Previews are of the manner of moving there that trades best. They are 0 where no move ends."""

    LEVEL = About("level of the ground, or of the water's surface", 8)
    WOODS = About("1 for light woods, 2 for heavy", 2)
    DEPTH = About("depth of water", 4)
    ROUGH = About("rough ground")
    RUBBLE = About("rubble")
    OWN_UNIT = About("one of this side's 'Mechs stands here")
    ENEMY_UNIT = About("an enemy stands here")
    ACTING_UNIT = About("the acting 'Mech stands here, or has chosen to move here")
    ATTACKER_MODIFIER = About("what the move adds to its own attacks", 3, EXACT)
    TARGET_MODIFIER = About("what the move adds to attacks on it", 5, EXACT)
    FALL_CHANCE = About("chance of failing a piloting roll on the way or on arrival", 1, EXACT)
    DAMAGE_DEALT = About("expected damage to the best target", DAMAGE_SCALE, ESTIMATE)
    DAMAGE_TAKEN = About("expected damage from all enemies", DAMAGE_SCALE, ESTIMATE)
    HARM_DEALT = About("damage dealt, over the toughness of the side struck", HARM_SCALE, ESTIMATE)
    HARM_TAKEN = About("damage taken, over the toughness of the side shown", HARM_SCALE, ESTIMATE)
    RANGE = About("hexes to the nearest enemy", RANGE_SCALE, EXACT)
    RANGE_EDGE = About("own harm less that enemy's at this range, in the open", HARM_SCALE, ESTIMATE)
    FACING_OFF = About("how far that enemy lies from straight ahead", 12, EXACT)
    BEHIND_ENEMY = About("how far the hex lies from straight ahead of that enemy", 12, EXACT)


class UnitFeature(Declared):
    """Previews concern the acting 'Mech and this one."""

    PRESENT = About("the 'Mech is in the battle, and not destroyed")
    OWN = About("it is on this side")
    ACTING = About("the decision is for it")
    TARGETED = About("the decision is about attacking it")
    ON_BOARD = About("it has entered the board")
    COLUMN = About("its column, as a share of the board's width")
    ROW = About("its row, as a share of the board's height")
    FACING_EAST = About("how far its facing points east")
    FACING_NORTH = About("how far its facing points north")
    TWIST = About("-1 if its torso is twisted left, 1 if right")
    LEVEL = About("level of its feet", 8)
    WOODS = About("woods in its hex", 2)
    DEPTH = About("depth of water in its hex", 4)
    PRONE = About("it is prone")
    IMMOBILE = About("it is immobile")
    HAS_MOVED = About("it has moved this turn")
    HAS_ACTED = About("it has been selected in this phase")
    ATTACKER_MODIFIER = About("what its move adds to its own attacks", 3)
    TARGET_MODIFIER = About("what its move adds to attacks on it", 5)
    DECLARED_DAMAGE = About("expected damage of the shots that are declared against it", DAMAGE_SCALE, ESTIMATE)
    TONS = About("its weight", 100)
    GUNNERY = About("its gunnery skill, with heat and sensor damage", 10)
    PILOTING = About("what its piloting rolls need, with damage", 13)
    WALKING_MP = About("its walking MP now", 10)
    JUMPING_MP = About("its jumping MP now", 10)
    HEAT = About("its heat scale", HEAT_SCALE)
    HEAT_BUILT = About("heat that it has built this turn", HEAT_SCALE)
    DISSIPATION = About("heat that it sheds a turn", HEAT_SCALE)
    WOUNDS = About("its warrior's wounds", 6)
    ENGINE_HITS = About("critical hits on its engine", 3)
    GYRO_HITS = About("critical hits on its gyro", 2)
    AMMUNITION = About("share of its shots left")
    ARMOR_HEAD = About("armour on the head", 50)
    ARMOR_CENTER_TORSO = About("armour on the centre torso", 50)
    ARMOR_LEFT_TORSO = About("armour on the left torso", 50)
    ARMOR_RIGHT_TORSO = About("armour on the right torso", 50)
    ARMOR_LEFT_ARM = About("armour on the left arm", 50)
    ARMOR_RIGHT_ARM = About("armour on the right arm", 50)
    ARMOR_LEFT_LEG = About("armour on the left leg", 50)
    ARMOR_RIGHT_LEG = About("armour on the right leg", 50)
    ARMOR_CENTER_REAR = About("armour behind the centre torso", 50)
    ARMOR_LEFT_REAR = About("armour behind the left torso", 50)
    ARMOR_RIGHT_REAR = About("armour behind the right torso", 50)
    STRUCTURE_HEAD = About("structure in the head", 31)
    STRUCTURE_CENTER_TORSO = About("structure in the centre torso", 31)
    STRUCTURE_LEFT_TORSO = About("structure in the left torso", 31)
    STRUCTURE_RIGHT_TORSO = About("structure in the right torso", 31)
    STRUCTURE_LEFT_ARM = About("structure in the left arm", 31)
    STRUCTURE_RIGHT_ARM = About("structure in the right arm", 31)
    STRUCTURE_LEFT_LEG = About("structure in the left leg", 31)
    STRUCTURE_RIGHT_LEG = About("structure in the right leg", 31)
    FIREPOWER_1 = About("expected damage at 1 hex, needing 6 before range, within its heat", DAMAGE_SCALE)
    FIREPOWER_3 = About("the same at 3 hexes", DAMAGE_SCALE)
    FIREPOWER_6 = About("the same at 6 hexes", DAMAGE_SCALE)
    FIREPOWER_9 = About("the same at 9 hexes", DAMAGE_SCALE)
    FIREPOWER_14 = About("the same at 14 hexes", DAMAGE_SCALE)
    FIREPOWER_18 = About("the same at 18 hexes", DAMAGE_SCALE)
    TOUGHNESS_FRONT = About("roughly the damage from ahead that would cripple it", 100)
    TOUGHNESS_REAR = About("the same from behind", 100)
    STRENGTH = About("share of its fighting strength left")
    RANGE = About("hexes between the two", RANGE_SCALE, EXACT)
    FACING_OFF = About("how far it lies from straight ahead of the acting 'Mech", 12, EXACT)
    BEHIND_ENEMY = About("how far the acting 'Mech lies from straight ahead of it", 12, EXACT)
    HIT_CHANCE = About(
        "chance that the previewed attack hits it as a primary target: the likeliest, if several", 1, EXACT
    )
    DAMAGE_DEALT = About("expected damage to it", DAMAGE_SCALE, ESTIMATE)
    DAMAGE_TAKEN = About("expected damage from it", DAMAGE_SCALE, ESTIMATE)
    HARM_DEALT = About("damage dealt, over the toughness of the side struck", HARM_SCALE, ESTIMATE)
    HARM_TAKEN = About("damage taken, over the toughness of the side shown", HARM_SCALE, ESTIMATE)


class OptionFeature(Declared):
    OFFERED = About("the option is legal now")
    MP_COST = About("MP that it spends", 15, EXACT)
    ATTACKER_MODIFIER = About("what the move adds to its own attacks", 3, EXACT)
    TARGET_MODIFIER = About("what the move adds to attacks on it", 5, EXACT)
    FALL_CHANCE = About("chance of failing a piloting roll that the move calls for", 1, EXACT)
    FACING_OFF = About("how far the nearest enemy then lies from straight ahead", 12, EXACT)
    HIT_CHANCE = About("chance that its likeliest attack hits", 1, EXACT)
    DAMAGE_DEALT = About("expected damage to the target", DAMAGE_SCALE, ESTIMATE)
    DAMAGE_TAKEN = About(
        "expected damage from enemies, or from the fall that a missed kick risks", DAMAGE_SCALE, ESTIMATE
    )
    HARM_DEALT = About("damage dealt, over the toughness of the side struck", HARM_SCALE, ESTIMATE)
    HARM_TAKEN = About("damage taken, over the toughness of the side shown", HARM_SCALE, ESTIMATE)
    HEAT_AFTER = About("heat at the end of the turn; below 0, heat sinks are idle", HEAT_SCALE, ESTIMATE)
    SHUTDOWN_CHANCE = About("chance of shutting down at that heat", 1, ESTIMATE)
    EXPLOSION_CHANCE = About("chance that ammunition explodes at that heat", 1, ESTIMATE)
    BIN_SHOTS = About("share of the bin's shots left", 1, EXACT, UNASSISTED)
    BIN_ARMOR = About("armour over the bin", 50, EXACT, UNASSISTED)
    EDGE_LEVEL = About("average level of the hexes along the edge", 8, EXACT, OPEN_EDGES)
    EDGE_WOODS = About("average woods in the hexes along the edge", 2, EXACT, OPEN_EDGES)


class ContextFeature(Declared):
    ROUND = About("the turn, as a share of the cap")
    MOVEMENT_PHASE = About("it is the Movement Phase")
    WEAPON_PHASE = About("it is the Weapon Attack Phase")
    PHYSICAL_PHASE = About("it is the Physical Attack Phase")
    INITIATIVE = About("this side won the initiative, and so acts last")
    OWN_STRENGTH = About("share of this side's fighting strength left")
    ENEMY_STRENGTH = About("share of the enemy's")
    ENEMIES_TO_MOVE = About("share of the enemy's 'Mechs that have yet to move")
    WILL_DROP = About("the acting 'Mech will drop prone at the end of its move")
    WEAPON_DAMAGE = About("average damage of the weapon being declared", 20, needs=UNASSISTED)
    WEAPON_HEAT = About("its heat", 15, needs=UNASSISTED)
    WEAPON_SHOTS = About("shots left for it; 1 if it needs none", 20, needs=UNASSISTED)


VOCABULARY = Vocabulary(HexFeature, UnitFeature, OptionFeature, ContextFeature, Question, Option)
