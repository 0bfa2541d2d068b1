"""Positions that keep the solver busy."""

import twodeck

# Millions of positions do not settle it.
HARD = twodeck.read("""
game: squadron
foundations: 2S 4H AC AD AH
cells: TH 7D 6H
t1: 2H 9H 5H JD TD
t2: 5H 2C QD
t3: KD 9H KC JS TS
t4: 2D JC TC 9C 8C
t5: 4D KH 8C 5D 4D
t6: AD 7H JS TS
t7: 7C 8H 9D 6C
t8: 3S 5C AC 8S 7S 6S
t9: 3S JC TH
t10: JH 6S TC 9C
waste: 7H 4S 2D KS TD QD KC 2C QC 3D 9S 7D 5C 4S 6D 8D 4C QS 6D 4H 2S QH 3C KS KD 7S KH 5S 6C QH JD
  8S 4C AS
stock: 3H 9D 9S 5D 3D QC JH 7C 8D QS 8H 5S 6H 3C
""").position

# A search of real positions takes some two million to show it.
LOST = twodeck.read("""
game: squadron
foundations: 3D 3S 6H 8C 9H AC
cells: JH 3S KC
t1: QH 7S 8D 7D 6D
t2: 3D QD
t3: KH
t4: KD
t5: 2C JS KS JC TC
t6: TD 5S 7S 6S
t7: 4C
t8: 9D
t9: 9D 8D 7D 6D
t10: JC TC
waste: 8S 2D KD 4D QD TS QH 7H 6C 4S JD QS 7C 4S KH JH JS 9S TS QC TD 8C JD 9C 5D 6S TH 9C 5D 2S
  5C 9S 9H
stock: QS AD 5S 8H KC TH 3C KS 4D 8S QC AS
""").position
