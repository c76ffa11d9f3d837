"""A scenario's ground: a map drawn at each reset, boards that are fixed and joined, or a pool of boards."""

import itertools
from collections.abc import Sequence

from mechgym.core.battletech.files.board_file import BoardMap, size_in
from mechgym.core.battletech.files.library import Entry, Library
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.keys.board import THEME_NAMES, BoardPool
from mechgym.core.battletech.preparation.boards import copy_hexes, storeys_of, terrain_uses
from mechgym.core.battletech.preparation.pools import Member, by_split, gather, is_within, summary_of
from mechgym.core.battletech.preparation.sheet_drawing import Atlas
from mechgym.core.battletech.preparation.themes import FEATURES, Landscape, landscape_storeys, landscape_uses
from mechgym.core.battletech.settings import BattleTechSettings
from mechgym.core.documents import Document, Place
from mechgym.core.errors import InputError
from mechgym.core.hexes import MAX_SIDE_LENGTH

_ODD_WIDTH = "with an odd width, its last column and the next sheet's first would not interlock"


def joined(rows: Sequence[Sequence[BoardMap]]) -> BoardMap:
    """Rows from north to south, each from west to east. Hexes are labelled anew across the whole."""
    width, height = sum(sheet.width for sheet in rows[0]), sum(row[0].height for row in rows)
    for number, row in enumerate(rows, 1):
        for west, east in itertools.pairwise(row):
            if west.width % 2:
                raise InputError(f"no sheet can lie east of {west.name!r}, {west.width} hexes wide: {_ODD_WIDTH}")
            if west.height != east.height:
                heights = f"{west.name!r} is {west.height} hexes high, and {east.name!r} {east.height}"
                raise InputError(f"the sheets of a row must be equally high: {heights}")
        if (own := sum(sheet.width for sheet in row)) != width:
            raise InputError(f"all rows must be equally wide: row 1 has {width} hexes, and row {number} has {own}")
    _check_size(width, height)
    lines = (
        sheet.hexes[line * sheet.width : (line + 1) * sheet.width]
        for row in rows
        for line in range(row[0].height)
        for sheet in row
    )
    name = " + ".join(sheet.name for row in rows for sheet in row)
    return BoardMap(name, width, height, tuple(itertools.chain.from_iterable(lines)))


def _check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE_LENGTH:
        fault = f"joined, the sheets make {width} x {height} hexes, and the limit is {MAX_SIDE_LENGTH} each way"
        raise Unplayed(fault, "being too large to join")


class PlayingArea:
    """`width` and `height` are the largest that a battle can have."""

    def __init__(self, document: Document, settings: BattleTechSettings, library: Library) -> None:
        self._document, self._board, self._library = document, settings.board, library
        self.fixed: BoardMap | None = None
        self.notes: list[str] = []
        self.draws: list[str] = []
        self._shelves: list[list[BoardMap]] = []  # by Split
        if self._board.pool is not None:
            self._stock_shelves(self._board.pool, settings.held_out)
        elif self._board.file is not None:
            with document.blaming("board"):
                self.fixed = self._sheet(self._board.file, ("board", "file"))
        elif self._board.sheets is not None:
            self.fixed = self._join(self._board.sheets)
        sizes = self._sizes()
        self.width, self.height = map(max, zip(*sizes, strict=True))
        self.least_width, self.least_height = map(min, zip(*sizes, strict=True))
        self.varies = len(sizes) > 1
        self.uses: set[str] = set()  # the terrain beyond the basic that some battle may have
        self.storeys = 0  # the most levels by which a roof or a bridge may lie above the floor of its hex
        self._survey()

    @property
    def is_generated(self) -> bool:
        return not (self.fixed or self._shelves)

    @property
    def _pooled(self) -> list[BoardMap]:
        return [board for shelf in self._shelves for board in shelf]

    def _survey(self) -> None:
        if self.is_generated:
            self.fill_landscape(landscape := Landscape())
            self.uses, self.storeys = landscape_uses(landscape), landscape_storeys(landscape)
        for board in [self.fixed] if self.fixed else self._pooled:
            self.uses |= terrain_uses(board)
            self.storeys = max(self.storeys, storeys_of(board))

    def _sizes(self) -> set[tuple[int, int]]:
        board, sheets = self._board, [self.fixed] if self.fixed else self._pooled
        sizes = {(sheet.width * board.across, sheet.height * board.down) for sheet in sheets}
        return sizes or {(board.width, board.height)}

    def _named(self, text: str, place: Place) -> Member[BoardMap]:
        entry = self._library.find_board(text, self._document.path(text, *place))
        return Member(entry, self._library.board(entry))

    def _sheet(self, text: str, place: Place) -> BoardMap:
        member = self._named(text, place)
        self.notes += member.notes(member.item.notes)
        return member.item

    def _join(self, names: Sequence[Sequence[str]]) -> BoardMap:
        rows: list[list[BoardMap]] = [[] for _ in names]
        for number, row in enumerate(names):
            for index, text in enumerate(row):
                place = "board", "sheets", number, index
                with self._document.blaming(*place):
                    rows[number].append(self._sheet(text, place))
                    _check_size(sum(sheet.width for sheet in rows[number]), sum(row[0].height for row in rows if row))
        with self._document.blaming("board", "sheets"):
            return joined(rows)

    def _stock_shelves(self, pool: BoardPool, held_out: float) -> None:
        members = self._listed(pool.boards) if pool.boards else self._filtered(pool)
        members.sort(key=lambda member: (member.item.width, member.item.height))
        self.notes += [note for member in members for note in member.notes(member.item.notes)]
        with self._document.blaming("board", "pool"):
            train, held = by_split(members, held_out, "board")
        self._shelves = [[member.item for member in shelf] for shelf in ((train, held) if held_out else (train,))]
        self.draws.append(f"sheets are drawn from {summary_of(len(train), len(held), held_out, 'board')}")

    def _listed(self, names: Sequence[str]) -> list[Member[BoardMap]]:
        members = []
        for index, text in enumerate(names):
            place = "board", "pool", "boards", index
            with self._document.blaming(*place):
                members.append(member := self._named(text, place))
                self._check_joins(member.entry, member.item.width, member.item.height)
        return members

    def _filtered(self, pool: BoardPool) -> list[Member[BoardMap]]:
        def read(entry: Entry) -> BoardMap | None:
            width, height = size_in(entry.file.text(), entry.file.title)
            if not (is_within(width, pool.width) and is_within(height, pool.height)):
                return None
            self._check_joins(entry, width, height)
            return self._library.board(entry)

        if not self._library.boards:
            raise self._document.error(("board", "pool"), "a filter needs a `library` that holds .board files")
        wanted = [entry for entry in self._library.boards if not pool.name or entry.matches(pool.name)]
        members, notes = gather(wanted, read, "board")
        if not members:
            fault = f"no board in {self._library.title} passes the filter and can be played"
            raise self._document.error(("board", "pool"), "; ".join([fault, *notes[:2]]))
        self.notes += notes
        return members

    def _check_joins(self, entry: Entry, width: int, height: int) -> None:
        if width % 2 and self._board.across > 1:
            raise Unplayed(f"{entry.file.title}: {_ODD_WIDTH}", "an odd width")
        try:
            _check_size(width * self._board.across, height * self._board.down)
        except InputError as error:
            raise error.within(entry.file.title) from None

    def fill_landscape(self, landscape: Landscape) -> None:
        landscape.theme = THEME_NAMES[self._board.theme]
        for feature in FEATURES:
            setattr(landscape, feature, round(1000 * self._board.share_of(feature)))

    def atlas_counts(self, prefix: str) -> dict[str, int]:
        """The room that an `Atlas` needs behind it."""
        hexes = sum(len(board.hexes) for board in self._pooled)
        counts = {"sheets": len(self._pooled), "ground": hexes, "sites": hexes if self.uses else 0}
        return {prefix + span: count for span, count in counts.items()}

    def fill_atlas(self, atlas: Atlas) -> None:
        atlas.across, atlas.down = self._board.across, self._board.down
        boards = self._pooled
        if not boards:
            return
        train, held = atlas.shelves
        train.count, held.count = len(self._shelves[0]), len(self._shelves[-1])
        held.first = len(boards) - held.count
        index = start = 0
        for shelf in self._shelves:
            for _, group in itertools.groupby(shelf, lambda board: (board.width, board.height)):
                alike, first = list(group), index
                for board in alike:
                    sheet = atlas.sheets[index]
                    sheet.width, sheet.height, sheet.start = board.width, board.height, start
                    sheet.alike.first, sheet.alike.count = first, len(alike)
                    index, start = index + 1, start + len(board.hexes)
        copy_hexes([ground for board in boards for ground in board.hexes], atlas.ground, atlas.sites)
