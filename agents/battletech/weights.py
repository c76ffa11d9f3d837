"""What a bot cares for. The unit is harm: damage over the toughness of the side that it strikes."""

from mechgym.core.compiler import Record


class Weights(Record):
    # This turn's exchange, against the harm of its own fire, which counts 1.
    caution: float  # harm taken
    composure: float  # the share by which `caution` grows with its side's lead in the race, and shrinks with a lag
    stumbling: float  # harm that its own attack risks, as by a kick that misses
    kicking: float  # a kick's harm, which also risks a fall
    being_kicked: float
    ramming: float  # the harm of a charge or a death from above
    flanking: float  # extra for fire into the rear
    being_flanked: float
    foresight: float  # share of belief that an enemy who has yet to move will find its best reply
    reply_cover: float  # the modifier for terrain that such an enemy will find
    outflanking: float  # share of belief that it will get behind, when it can

    # Where the move leaves it for the turns to come.
    closing: float  # a hex nearer to the enemy
    impatience: float  # the share by which `closing` has grown, and `caution` shrunk, by the last turn
    range_edge: float  # the harm by which it would come off better at this range
    facing_away: float  # the enemy straight behind
    behind_enemy: float
    evasion: float  # a point of target movement modifier
    woods: float
    height: float  # a level above the enemy, up to two
    wading: float  # a level of depth
    straying: float  # a hex further from the nearest friend
    falling: float
    boosting: float  # the chance of failure below which it engages MASC or a supercharger for a full run
    least_chance_to_stand: float
    # Beyond the basic terrain and rules.
    mishap: float  # as `falling`, and on top of it, where a route can also meet walls, skids and mines
    restlessness: float  # a hex nearer to the enemy, for each turn in which no 'Mech has attacked
    frailty: float  # a building or a bridge that one salvo could bring down under it, or on it
    objective: float  # a hex nearer to the zone, the building or the far edge
    holding: float  # being in the zone
    demolition: float  # the ruin of the whole objective, for each enemy
    haste: float  # the share by which that has grown at the deadline
    ambush: float  # the harm for which a hidden 'Mech gives itself away
    patience: float  # the turns after which it does so anyway
    support: float  # the harm for which it calls support, at first

    # Heat, where the turn will leave it.
    coolness: float  # how much more all of this counts as it picks a salvo, than as it moves
    heat: float  # a point
    myomer: float  # having triple-strength myomer at work
    lost_mp: float
    lost_aim: float
    shutdown: float
    explosion: float
    desperation: float  # how far heat ceases to matter as the harm that it expects nears 1
