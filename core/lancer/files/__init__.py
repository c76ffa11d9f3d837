"""COMP/CON's files: lancer-data folders, `.lcp` packs and pilot exports."""
