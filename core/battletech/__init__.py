"""BattleTech, by the BattleMech Manual. Page numbers in this folder refer to its 2017 printing."""
