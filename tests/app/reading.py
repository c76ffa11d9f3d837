"""Read the files of a report as their users' programs would."""

import base64
import csv
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree


def rows_in(folder):
    with Path(folder, "battles.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Report(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.text, self.addresses = set(), "", []
        self.feed(Path(folder, "report.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data

    @property
    def charts(self):
        """The words in each."""
        drawings = (address.partition(",")[2] for address in self.addresses if address.startswith("data:image/svg"))
        return [" ".join(ElementTree.fromstring(base64.b64decode(each)).itertext()) for each in drawings]
