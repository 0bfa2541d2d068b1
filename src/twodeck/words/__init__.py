"""Every sentence that a player reads. Logic gives findings, and only this package has English.

It imports nothing else of twodeck but for types, so that every layer can give its findings.
"""
