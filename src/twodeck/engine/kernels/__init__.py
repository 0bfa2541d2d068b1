"""The board, its moves and its key, as Numba compiles them."""
