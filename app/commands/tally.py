"""Sum up what became of many files, by kind and by cause."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from mechgym.core.errors import InputError, by_cause, counted
from mechgym.core.formats import Finding, Reader


class Tally:
    def __init__(self, others: int) -> None:
        self.failures, self._others = 0, others
        self._loaded, self._noted = Counter[str](), Counter[str]()
        self._refused: defaultdict[str, list[InputError]] = defaultdict(list)
        self._passed_over: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def count(self, reader: Reader, finding: Finding) -> None:
        if reader.passes_over:
            self._passed_over[reader.noun][finding.summary] += 1
        else:
            self._loaded[reader.noun] += 1
            self._noted[reader.noun] += bool(finding.notes)

    def refuse(self, noun: str, error: InputError) -> None:
        self._refused[noun].append(error)
        self.failures += 1

    def lines(self, is_brief: bool) -> Iterator[str]:
        """`is_brief` says that the files have not been listed one by one."""
        for noun in sorted({*self._loaded, *self._refused}):
            yield from self._lines_about(noun)
        for noun, kinds in self._passed_over.items():
            yield f"{counted(kinds.total(), noun)} passed over:"
            yield from (f"  {count:5,}  {kind}" for kind, count in kinds.most_common())
        if self._others:
            yield f"{counted(self._others, 'other file')} passed over"
        if is_brief and (self.failures or self._noted.total()):
            yield "--each gives a line for every file, with its notes."

    def _lines_about(self, noun: str) -> Iterator[str]:
        loaded, refused = self._loaded[noun], len(self._refused[noun])
        noted = f" ({self._noted[noun]:,} with notes)" * bool(self._noted[noun])
        yield f"{counted(loaded + refused, noun)}: {loaded:,} loaded{noted}, {refused:,} refused"
        for cause, errors in by_cause(self._refused[noun]):
            yield f"  {len(errors):5,}  {cause}"
            yield f"         as in {errors[0]}"
