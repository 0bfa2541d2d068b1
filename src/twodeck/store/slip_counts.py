"""How many slips each reviewed game had. A restore leaves these out, as reviews can redo them."""

from twodeck.store.files import Transaction


def note_slips(sql: Transaction, attempt: int, slips: int) -> None:
    """A game in progress may yet change, so it has no count."""
    sql.execute(
        "INSERT OR REPLACE INTO slip_counts"
        " SELECT id, ? FROM attempts WHERE id = ? AND result IS NOT NULL",
        (slips, attempt),
    )


def slip_counts(sql: Transaction) -> dict[int, int]:
    """By attempt."""
    rows = sql.execute("SELECT attempt, slips FROM slip_counts WHERE typeof(slips) = 'integer'")
    return dict(rows.fetchall())
