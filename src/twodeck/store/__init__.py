"""The saved games. All of the SQL is here."""
